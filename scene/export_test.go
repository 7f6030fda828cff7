package scene

// These are Menu, Play, Plain and Host, with the environment and the terminal that a test gives them.
var (
	RunMenu  = runMenu
	RunPlay  = runPlay
	RunPlain = runPlain
	RunHost  = runHost
)
