package scene

// These are Menu, Plain and Host, with the environment and the terminal that a test gives them.
var (
	RunMenu  = runMenu
	RunPlain = runPlain
	RunHost  = runHost
)
