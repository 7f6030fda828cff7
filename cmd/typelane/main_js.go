// Typelane is a terminal game of typing, with a lane racer on the same engine. This is its build for a web page.
package main

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"syscall/js"

	"typelane/input"
	"typelane/persist"
	"typelane/scene"
	"typelane/scene/config"
)

// main never returns: a Go program that has exited cannot be started again without loading it again.
func main() {
	page := js.Global().Get("launcher")
	starts := make(chan []scene.File, 1)
	start := js.FuncOf(func(_ js.Value, args []js.Value) any {
		starts <- filesOf(args[0])
		return nil
	})
	page.Call("idle", start, "", false)
	for dropped := range starts {
		var complaints strings.Builder
		launch, err := launchFor(addressOptions(page.Get("options")))
		if err == nil {
			launch.Dropped, launch.Err = dropped, &complaints
			err = scene.Menu(launch)
		}
		if err != nil {
			fmt.Fprintln(&complaints, "typelane:", err)
		}
		page.Call("idle", start, complaints.String(), launch.Config == nil)
	}
}

func filesOf(list js.Value) []scene.File {
	files := make([]scene.File, list.Length())
	for i := range files {
		data := list.Index(i).Get("data")
		files[i] = scene.File{Name: list.Index(i).Get("name").String(), Data: make([]byte, data.Length())}
		js.CopyBytesToGo(files[i].Data, data)
	}
	return files
}

func addressOptions(pairs js.Value) map[string]string {
	options := map[string]string{}
	for i := range pairs.Length() {
		options[pairs.Index(i).Index(0).String()] = pairs.Index(i).Index(1).String()
	}
	return options
}

// launchFor reads the options in the page's address, which are named like the command line's flags.
func launchFor(address map[string]string) (launch scene.Launch, err error) {
	launch.Dirs = persist.Dirs{Config: "/config", State: "/state", Data: "/data"}
	if text, given := address["seed"]; given {
		seed, err := strconv.ParseInt(text, 10, 64)
		if err != nil {
			return launch, fmt.Errorf("seed must be a whole number, not %q", text)
		}
		launch.Seed = new(uint64(seed))
	}
	flags, known := map[string]string{}, []string{"seed"}
	for _, option := range config.Options() {
		known = append(known, option.Flag)
		value, given := address[option.Flag]
		if option.Kind == config.Switch && value == "" {
			value = "true"
		}
		if given {
			flags[option.Key] = value
		}
	}
	launch.Config, err = config.Load(launch.Dirs.Configuration(), false, flags)
	if err != nil {
		return launch, err
	}
	// Only a warning, because other sites add their own names to a link.
	for _, name := range slices.Sorted(maps.Keys(address)) {
		if !slices.Contains(known, name) {
			launch.Config.Warnings = append(launch.Config.Warnings, fmt.Sprintf("unknown option %q in the address; %s", name, input.Suggest(name, known)))
		}
	}
	return launch, nil
}
