package crash

import (
	"errors"
	"strings"
	"testing"
)

func explode() { panic("the cause") }

func TestAPanicComesBackWithItsCauseAndTrace(t *testing.T) {
	got, ok := errors.AsType[Panic](Guard(explode))
	if !ok || !strings.HasPrefix(got.Error(), "panic: the cause\n") || !strings.Contains(got.Error(), "crash.explode") {
		t.Errorf("got %q", got)
	}
}

func TestWorkThatReturnsIsNoError(t *testing.T) {
	ran := false
	if err := Guard(func() { ran = true }); err != nil || !ran {
		t.Errorf("ran %t, error %v", ran, err)
	}
}

func TestAPanicThatIsRaisedAgainStaysAsItWas(t *testing.T) {
	first := Guard(explode)
	if again := Guard(func() { panic(first) }); !errors.Is(again, first) {
		t.Errorf("got %q", again)
	}
}
