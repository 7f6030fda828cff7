// Package engine runs a stack of scenes on a terminal, at a fixed timestep. It knows no game.
//
// # Scenes
//
// A screen of a game is a [Scene], which has four methods:
//
//   - Handle takes a key, such as "a" or input.Enter.
//   - Advance moves the game on by some ticks. There are [TicksPerSecond] of them in a second.
//   - Wait says how many ticks will pass before the picture changes. The engine sleeps that long, so a menu, which
//     returns 0, costs nothing until a key is pressed.
//   - Draw paints the whole picture on a blank [cell.Grid]. The engine sends only what has changed.
//
// Handle and Advance return a [Transition]: the zero one to stay, [Push] to open another scene, [Pop] to go back, or
// [Quit]. Ctrl-C quits from anywhere. All four are called from one goroutine, so a scene needs no lock. Slow work
// belongs on another goroutine, which sends its result to the [Program]'s Inbox.
//
// # Running
//
// Put the first scene on a [Stack], and [Run] it on the process's terminal:
//
//	err := engine.Run(engine.Program{Stack: engine.NewStack(&game{})})
//
// The folder "example" holds a whole game with a menu and a save, which docs/guide/engine.md builds step by step. Play it with
//
//	go run ./engine/example
//
// [RunOn] does the same on any [Terminal], such as a network connection. Any number can run at once, each with its own
// [Profile].
//
// # Colour
//
// Draw text in a tone, such as cell.Good or cell.Warn, and the player's theme chooses its colour. For a picture, use
// [cell.Grid.PutColor] with any [cell.RGB]. The engine sends the nearest colour that the terminal has, and none in the
// theme "mono".
//
// # Testing
//
// A Stack has no clock and no terminal. A test calls its Handle, Advance and Draw, and reads the grid as a string.
package engine
