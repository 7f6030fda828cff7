//go:build !linux && !js

package engine

import "github.com/gdamore/tcell/v2"

func openTty() (tcell.Tty, error) { return tcell.NewDevTty() }

func systemAlarm() alarm { return timerAlarm() }
