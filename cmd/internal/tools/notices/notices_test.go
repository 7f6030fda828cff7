package main

import (
	"strings"
	"testing"
)

func TestAFolderWithNoLicenceIsRefused(t *testing.T) {
	if text, err := licencesIn(t.TempDir()); err == nil {
		t.Errorf("got %q and no error", text)
	}
}

func TestNoticesCoverWhatIsLinkedAndNoMore(t *testing.T) {
	text := notices()
	const onlyOnWindows = "github.com/inconshreveable/mousetrap v"
	for _, want := range []string{"\ntypelane\n=", "The Go Authors", "github.com/gdamore/tcell/v2 v", onlyOnWindows, "Apache License", "SCOWL"} {
		if !strings.Contains(text, want) {
			t.Errorf("the notices lack %q", want)
		}
	}
	if strings.Contains(text, "chromedp") {
		t.Error("the notices name chromedp, which the game must not link")
	}
}
