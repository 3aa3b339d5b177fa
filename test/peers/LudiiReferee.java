import game.Game;
import java.io.BufferedReader;
import java.io.File;
import java.io.InputStreamReader;
import java.util.*;
import other.GameLoader;
import other.action.ActionType;
import other.context.Context;
import other.move.Move;
import other.trial.Trial;

/**
 * Replays games in Ludii, and answers each line of its input with one line.
 *
 *   load FILE POINT...   compiles a description, whose sites have these names; answers "ok" or the error
 *   play TURN...         answers with each position: its legal turns, its pieces and its winner
 */
public final class LudiiReferee {
    private static Game game;
    private static List<String> points;

    private static String word(Move move) {
        if (move.isPass()) return "pass";
        String to = points.get(move.to());
        if (move.actionType() == ActionType.Remove) return "x" + to;
        return move.from() < points.size() ? points.get(move.from()) + "-" + to : to;
    }

    private static Context after(Context context, Move move) {
        Context next = new Context(context);
        game.apply(next, move);
        return next;
    }

    /** The moves of each legal turn, by its word. Only a game with hands can have removals. */
    private static TreeMap<String, List<Move>> turns(Context context) {
        TreeMap<String, List<Move>> turns = new TreeMap<>();
        if (context.trial().over()) return turns;
        for (Move move : game.moves(context).moves()) {
            Context next = game.equipment().containers().length > 1 ? after(context, move) : null;
            if (next == null || next.trial().over() || next.state().mover() != context.state().mover()) {
                if (turns.put(word(move), List.of(move)) != null) turns.put("twice", List.of());
            } else {
                for (Move removal : game.moves(next).moves()) turns.put(word(move) + word(removal), List.of(move, removal));
            }
        }
        return turns;
    }

    private static String play(List<String> words) {
        Context context = new Context(game, new Trial(game));
        game.start(context);
        StringJoiner positions = new StringJoiner(";");
        for (int turn = 0; ; turn++) {
            TreeMap<String, List<Move>> turns = turns(context);
            StringBuilder owners = new StringBuilder();
            for (int site = 0; site < points.size(); site++)
                owners.append(context.containerState(0).who(site, game.board().defaultSite()));
            String winner = context.trial().over() ? "" + context.trial().status().winner() : "-";
            positions.add(String.join(" ", turns.keySet()) + "," + owners + "," + winner);
            if (turn == words.size() || !turns.containsKey(words.get(turn))) return positions.toString();
            for (Move move : turns.get(words.get(turn))) game.apply(context, move);
        }
    }

    public static void main(String[] args) throws Exception {
        var answers = System.out;
        System.setOut(System.err);
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in));
        for (String line; (line = input.readLine()) != null; answers.flush()) {
            List<String> words = List.of(line.split(" "));
            try {
                if (words.get(0).equals("play")) {
                    answers.println(play(words.subList(1, words.size())));
                } else {
                    game = GameLoader.loadGameFromFile(new File(words.get(1)));
                    points = words.subList(2, words.size());
                    boolean isSound = !game.hasMissingRequirement() && !game.willCrash();
                    answers.println(isSound ? "ok" : game.requirementReport() + " " + game.crashReport());
                }
            } catch (RuntimeException error) {
                error.printStackTrace();
                answers.println(error.toString().replace('\n', ' '));
            }
        }
    }
}
