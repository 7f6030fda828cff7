// Pictures plays the browser build with a scripted typist, and writes the manual's pictures into a folder.
package main

import (
	"bytes"
	"fmt"
	"image"
	"image/draw"
	"image/png"
	"log"
	"os"
	"path/filepath"

	"github.com/chromedp/chromedp"

	"typelane/cmd/internal/web/browser"
	"typelane/cmd/internal/web/site"
)

func main() {
	if len(os.Args) != 2 {
		log.Fatal("usage: pictures FOLDER")
	}
	dir := os.Args[1]
	siteDir, err := os.MkdirTemp("", "typelane-pictures")
	check(err)
	defer os.RemoveAll(siteDir)
	check(site.Build(siteDir))
	address, stop, err := site.Serve(siteDir, 0)
	check(err)
	defer stop()
	check(os.MkdirAll(dir, 0o755))
	s := &studio{Tab: browser.Open(check), address: address, dir: dir}
	defer s.Close()
	s.useTerminalKeys()
	s.setScale(1)
	s.fly()
	s.setScale(2)
	s.menu()
	s.sprintAndResults()
	s.keys()
	s.emoji()
	s.race()
	s.drive()
	s.learn()
	s.cards()
}

// check panics, so that the browser is still closed on the way out.
func check(err error) {
	if err != nil {
		panic(err)
	}
}

// studio is a browser that keeps its storage from one picture to the next, as a player's would.
type studio struct {
	*browser.Tab
	address, dir string
	scale        int
}

// useTerminalKeys makes the last line name Ctrl-W and Ctrl-R, as it does in a terminal.
func (s *studio) useTerminalKeys() {
	s.Visit(s.address)
	browser.Run(s.Tab, chromedp.Evaluate[chromedp.Void](`import("./storage.js").then((storage) =>
		storage.store("/config/keys.json", new TextEncoder().encode('{"delete-word": ["Ctrl-W"], "restart": ["Ctrl-R"]}')))`, chromedp.EvalAwaitPromise))
}

// begin starts a game from the menu.
func (s *studio) begin(options string) {
	s.Visit(s.address + "?player=you&" + options)
	s.Choose("Start")
	s.Await(`Ready\?`)
	s.Type("\r")
}

// start is begin for a game with a score, and waits until that is shown.
func (s *studio) start(options string) {
	s.begin(options)
	s.Await("SCORE")
}

// setScale chooses the pixels to a CSS pixel.
func (s *studio) setScale(scale int) {
	s.scale = scale
	s.Resize(columns, rows, float64(scale))
}

// photograph returns the window without the page's footer.
func (s *studio) photograph() image.Image {
	whole, err := png.Decode(bytes.NewReader(s.Screenshot()))
	check(err)
	cut := image.NewRGBA(image.Rect(0, 0, whole.Bounds().Dx(), whole.Bounds().Dy()-s.scale*browser.FooterHeight))
	draw.Draw(cut, cut.Bounds(), whole, image.Point{}, draw.Src)
	return cut
}

func (s *studio) takePicture(name string) { s.write(name+".png", shrink(s.photograph())) }

func (s *studio) write(name string, data []byte) {
	path := filepath.Join(s.dir, name)
	check(os.WriteFile(path, data, 0o644))
	fmt.Printf("%s: %d KB\n", path, len(data)/1000)
}
