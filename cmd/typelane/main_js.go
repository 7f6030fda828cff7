// Typelane is a terminal game of typing, with a lane racer on the same engine. This is its build for a web page.
package main

import (
	"errors"
	"fmt"
	"strings"
	"syscall/js"

	"typelane/cmd/internal/web/address"
	"typelane/scene"
	"typelane/scene/merge"
	"typelane/scene/player"
	"typelane/scene/screen"
)

// root is where the page's file system starts.
const root = "/"

// main never returns: a Go program that has exited cannot be started again without loading it again.
func main() {
	launcher := js.Global().Get("launcher")
	starts, keysChanged, columnsChanged := make(chan js.Value, 1), make(chan struct{}, 1), make(chan struct{}, 1)
	start := js.FuncOf(func(_ js.Value, args []js.Value) any {
		starts <- args[0]
		return nil
	})
	launcher.Set("game", gameFor(keysChanged, columnsChanged))
	launcher.Call("idle", start, "", "")
	for request := range starts {
		var complaints strings.Builder
		launch, err := visitOf(request).Launch(merge.Dirs(root))
		if err == nil {
			launch.Dropped, launch.Err = filesOf(request.Get("dropped")), &complaints
			page := launch.Page
			page.Opened, page.Deleted = request.Get("opened").Bool(), stringsOf(request.Get("deleted"))
			page.KeysChanged, page.ColumnsChanged = keysChanged, columnsChanged
			page.Chose = func(key string, stored bool) { launcher.Call("chose", key, stored) }
			page.Share = func(link player.Link) error {
				rest, err := address.Of(link)
				if err == nil {
					launcher.Call("share", rest)
				}
				return err
			}
			page.Copy = func(text string, done func(bool)) { onceSettled(launcher.Call("copy", text), done) }
			err = scene.Menu(launch)
		}
		if err != nil {
			fmt.Fprintln(&complaints, screen.Sentence(err.Error()))
		}
		launcher.Call("idle", start, complaints.String(), faultOf(launch, err))
	}
}

// faultOf tells launcher.js what kept a launch from starting, if anything did.
func faultOf(launch scene.Launch, err error) string {
	if _, inLink := errors.AsType[address.LinkError](err); inLink {
		return "link"
	}
	if launch.Config == nil {
		return "options"
	}
	return ""
}

// onceSettled calls done with the value of a promise that is never rejected.
func onceSettled(promise js.Value, done func(bool)) {
	var then js.Func
	then = js.FuncOf(func(_ js.Value, args []js.Value) any {
		then.Release()
		done(args[0].Bool())
		return nil
	})
	promise.Call("then", then)
}

func visitOf(request js.Value) address.Visit {
	visit := address.Visit{Query: map[string]string{}, Fragment: request.Get("fragment").String(), Chosen: stringsOf(request.Get("chosen"))}
	for i := range request.Get("query").Length() {
		pair := stringsOf(request.Get("query").Index(i))
		visit.Query[pair[0]] = pair[1]
	}
	return visit
}

func filesOf(list js.Value) []scene.File {
	files := make([]scene.File, list.Length())
	for i := range files {
		files[i] = scene.File{Name: list.Index(i).Get("name").String(), Data: bytesOf(list.Index(i).Get("data"))}
	}
	return files
}

// bytesOf returns nil for undefined.
func bytesOf(array js.Value) []byte {
	if array.IsUndefined() {
		return nil
	}
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return data
}

func stringsOf(list js.Value) []string {
	texts := make([]string, list.Length())
	for i := range texts {
		texts[i] = list.Index(i).String()
	}
	return texts
}
