//go:build !linux

package local

func newSystemAlarm() Alarm { return NewTimer() }
