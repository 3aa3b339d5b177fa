import 'boardlore';
