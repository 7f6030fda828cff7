package play

// AskLayout lets a test open that screen by itself.
var AskLayout = Screens.askLayout
