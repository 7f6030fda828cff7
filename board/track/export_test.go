package track

// Vocabulary lets tests check that no word is left out of the manual or the built-in tracks.
var Vocabulary = vocabulary
