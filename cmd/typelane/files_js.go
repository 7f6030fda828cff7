package main

import (
	"encoding/json"
	"errors"
	"io/fs"
	"strings"
	"syscall"
	"syscall/js"

	"typelane/scene/merge"
)

// gameFor returns the Game of launcher.js: what the page has the game do with its files.
func gameFor(keysChanged, columnsChanged chan<- struct{}) js.Value {
	dirs := merge.Dirs(root)
	signals := map[string]chan<- struct{}{dirs.Keys(): keysChanged, dirs.Columns(): columnsChanged}
	return js.ValueOf(map[string]any{
		"changed": js.FuncOf(func(_ js.Value, args []js.Value) any {
			select {
			case signals[args[0].String()] <- struct{}{}:
			default: // nothing waits for this file, or a signal is on its way already
			}
			return nil
		}),
		"redo": js.FuncOf(func(_ js.Value, args []js.Value) any {
			return merge.Redo(root, args[0].String(), bytesOf(args[1]), bytesOf(args[2])) == nil
		}),
		"importExport": js.FuncOf(func(_ js.Value, args []js.Value) any {
			report, _ := json.Marshal(importExport(bytesOf(args[0]), merge.Choice(args[1].String()), args[2].Bool())) // it is only text
			return string(report)
		}),
	})
}

// importReport is the Report of backup.js.
type importReport struct {
	merge.Report
	Error string `json:"error,omitempty"`
}

func importExport(export []byte, choice merge.Choice, apply bool) importReport {
	plan, err := merge.Import(root, export, choice)
	if err == nil && apply {
		err = plan.Apply()
	}
	switch {
	case err == nil:
		return importReport{Report: plan.Report}
	case errors.Is(err, syscall.ENOSPC):
		return importReport{Error: "This browser has no room for it. Delete a list under Files, and try again."}
	case errors.Is(err, fs.ErrPermission):
		return importReport{Error: "This browser lets the page store nothing. Allow it in the site's settings, and try again."}
	}
	return importReport{Error: strings.ToUpper(err.Error()[:1]) + err.Error()[1:] + "."}
}
