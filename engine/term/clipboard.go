//go:build !js

package term

import (
	"encoding/base64"
	"strings"
)

// Copy asks the terminal, with the next picture, to put a text on its clipboard (OSC 52). No terminal says whether it did.
// One that might show the request as text is not asked.
func (s *Screen) Copy(text string) {
	if isXtermLike(s.info) || strings.HasPrefix(s.info.Name, "tmux") || strings.HasPrefix(s.info.Name, "screen") {
		s.tty.WriteString("\x1b]52;c;" + base64.StdEncoding.EncodeToString([]byte(text)) + "\x1b\\")
	}
}
