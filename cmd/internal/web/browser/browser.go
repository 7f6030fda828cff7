// Package browser plays the site in headless Chromium as a person would, for its tests and for the manual's pictures.
package browser

import (
	"cmp"
	"context"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/css"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// maxWait is long because a busy machine takes its time to compile the game.
const maxWait = time.Minute

// abortedManifest is what Chromium reports if a page is left while its manifest loads. InstallObstacles finds a bad one.
const abortedManifest = "Manifest: Line: 1, column: 1, Syntax error."

// FooterHeight is the height in pixels of the page's footer, as style.css has it.
const FooterHeight = 28

// Find returns the path of Chromium: the program that CHROMIUM names, or else chromium.
func Find() (string, error) { return exec.LookPath(cmp.Or(os.Getenv("CHROMIUM"), "chromium")) }

// Tab is a tab of a browser with a new profile. Its methods read as a player's steps, so they return no errors.
type Tab struct {
	ctx context.Context
	// fail gets the first thing that goes wrong, and does not return.
	fail  func(error)
	close func()
	// prepared has the scripts that each page starts with.
	prepared []page.ScriptIdentifier

	mutex  sync.Mutex
	errors []string
}

// Open starts a browser. A step that goes wrong calls fail, which must not return.
func Open(fail func(error)) *Tab {
	program, err := Find()
	if err != nil {
		fail(err)
	}
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-component-update", true), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-lcd-text", true),
		// Each page lives for seconds, so optimising the game would cost more than it saves.
		chromedp.Flag("js-flags", "--no-wasm-tier-up --no-wasm-dynamic-tiering --wasm-lazy-validation"),
		// No old page is kept alive, and the parts of the window that are web pages themselves are not started.
		chromedp.Flag("disable-features", "Translate,BackForwardCache,RenderDocument,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup"),
		// Chromium calls home at every start unless no name resolves.
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"))
	if os.Geteuid() == 0 {
		options = append(options, chromedp.NoSandbox) // As root, Chromium does not start otherwise.
	}
	allocator, release := chromedp.NewExecAllocator(context.Background(), options...)
	ctx, cancel := chromedp.NewContext(allocator)
	return newTab(ctx, fail, func() { cancel(); release() })
}

// Another opens one more tab of the same browser.
func (t *Tab) Another() *Tab {
	ctx, cancel := chromedp.NewContext(t.ctx)
	return newTab(ctx, t.fail, cancel)
}

// HandOver readies the tab for another test, which is far quicker than opening a new one. The tab gets a new fail, an empty
// console, no prepared script and the usual size.
func (t *Tab) HandOver(fail func(error)) {
	t.mutex.Lock()
	t.fail, t.errors = fail, nil
	t.mutex.Unlock()
	for _, script := range t.prepared {
		call(t, page.RemoveScriptToEvaluateOnNewDocument, page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: script})
	}
	t.prepared = nil
	t.Resize(80, 24, 1)
}

func newTab(ctx context.Context, fail func(error), closeTab func()) *Tab {
	t := &Tab{ctx: ctx, fail: fail, close: closeTab}
	console := chromedp.Console(ctx)
	go func() {
		for message, err := range console {
			if err == nil && (message.IsException() || message.Type == "error") && message.Text != abortedManifest {
				t.mutex.Lock()
				t.errors = append(t.errors, message.Text)
				t.mutex.Unlock()
			}
		}
	}()
	// These would keep a copy of each load and report each change of the page, which nothing here reads.
	for _, disable := range []cdp.Command[cdp.Empty, cdp.Empty]{network.Disable, css.Disable, dom.Disable} {
		call(t, disable, cdp.Empty{})
	}
	t.Resize(80, 24, 1)
	return t
}

// Close closes the tab. The first tab takes the browser with it.
func (t *Tab) Close() { t.close() }

// Errors returns what the console has shown as errors: exceptions, failed loads, and breaches of the page's policy.
func (t *Tab) Errors() []string {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	return slices.Clone(t.errors)
}

// Run runs any action of chromedp's.
func Run[T any](t *Tab, action chromedp.Action[T]) T {
	ctx, cancel := context.WithTimeout(t.ctx, maxWait)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	t.check(err)
	return result
}

// call sends a command of the DevTools protocol for which chromedp has no action.
func call[Params, Result any](t *Tab, command cdp.Command[Params, Result], params Params) {
	_, err := chromedp.Call(t.ctx, command, params)
	t.check(err)
}

func (t *Tab) check(err error) {
	if err != nil {
		t.fail(err)
	}
}

// Resize makes the window fit a grid of cells of the usual size, with the margins and the footer around it.
// The scale is the number of pixels to a CSS pixel.
func (t *Tab) Resize(columns, rows int, scale float64) {
	const cellWidth, cellHeight, margins = 12, 24, 24
	Run(t, chromedp.EmulateViewport(int64(columns*cellWidth+margins), int64(rows*cellHeight+margins+FooterHeight), chromedp.EmulateScale(scale)))
}

// Phone gives the tab a touch screen of a size in CSS pixels.
func (t *Tab) Phone(width, height int) {
	Run(t, chromedp.EmulateViewport(int64(width), int64(height), chromedp.EmulateScale(2), chromedp.EmulateMobile, chromedp.EmulateTouch))
}

// Tap touches the middle of the first element that a selector finds.
func (t *Tab) Tap(selector string) {
	middle := Run(t, chromedp.Evaluate[[]float64](fmt.Sprintf(`{
		const box = document.querySelector(%q).getBoundingClientRect();
		[box.x + box.width / 2, box.y + box.height / 2];
	}`, selector)))
	t.Touch([2]float64(middle))
}

// Touch puts a finger down on the first of some points, moves it through the others, and lifts it.
func (t *Tab) Touch(path ...[2]float64) {
	kind := input.DispatchTouchEventTypeTouchStart
	for _, point := range path {
		call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: kind, TouchPoints: []*input.TouchPoint{{X: point[0], Y: point[1]}}})
		kind = input.DispatchTouchEventTypeTouchMove
	}
	call(t, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: input.DispatchTouchEventTypeTouchEnd, TouchPoints: []*input.TouchPoint{}})
}

// Wheel turns the mouse's wheel over a point, by some pixels downwards.
func (t *Tab) Wheel(x, y, pixels float64) {
	// Chromium wants both deltas, and one of 0 is not sent.
	call(t, input.DispatchMouseEvent, input.DispatchMouseEventParams{Type: "mouseWheel", X: x, Y: y, DeltaX: 1, DeltaY: pixels})
}

// Prepare runs a script at the start of each later page under an address, until the tab is handed over.
func (t *Tab) Prepare(address, script string) {
	added, err := chromedp.Call(t.ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{
		Source: fmt.Sprintf("if (location.href.startsWith(%q)) {%s}", address, script),
	})
	t.check(err)
	t.prepared = append(t.prepared, added.Identifier)
}

// Focus takes the focus back from a window that the page has opened.
func (t *Tab) Focus() { call(t, page.BringToFront, cdp.Empty{}) }

// InstallObstacles returns the browser's reasons for not offering to install the page.
func (t *Tab) InstallObstacles() (reasons []string) {
	result, err := chromedp.Call(t.ctx, page.GetInstallabilityErrors, cdp.Empty{})
	t.check(err)
	for _, obstacle := range result.InstallabilityErrors {
		reasons = append(reasons, obstacle.ErrorID)
	}
	return reasons
}

// Visit loads an address, and waits for the main menu.
func (t *Tab) Visit(address string) {
	Run(t, chromedp.Navigate(address))
	t.Await("Wordfile Select")
}

// Reload loads the page again, and waits for the main menu.
func (t *Tab) Reload() {
	Run(t, chromedp.Reload())
	t.Await("Wordfile Select")
}

// Screen returns the game's rows as text, or the dialog or the notice that covers them.
func (t *Tab) Screen() string {
	return Run(t, chromedp.Evaluate[string](`document.querySelector("dialog[open]")?.innerText ??
		document.querySelector("#notice:not([hidden])")?.innerText ??
		[...document.querySelectorAll("#rows > div")].map((row) => row.textContent.trimEnd()).join("\n")`))
}

// Await waits until the screen matches a regular expression, and returns the match and its groups.
func (t *Tab) Await(pattern string) []string {
	wanted := regexp.MustCompile(pattern)
	return wanted.FindStringSubmatch(t.AwaitScreen(pattern, wanted.MatchString))
}

// AwaitScreen waits for a screen that is wanted, and returns it. The error says what was waited for.
func (t *Tab) AwaitScreen(what string, wanted func(screen string) bool) string {
	poll := time.NewTicker(25 * time.Millisecond)
	defer poll.Stop()
	for deadline := time.Now().Add(maxWait); ; <-poll.C {
		screen := t.Screen()
		if wanted(screen) {
			return screen
		}
		if time.Now().After(deadline) {
			t.fail(fmt.Errorf("no %s on the screen:\n%s\n%s", what, screen, strings.Join(t.Errors(), "\n")))
		}
	}
}

// Type presses keys: characters, or the names in chromedp's package kb.
func (t *Tab) Type(keys string, held ...chromedp.Modifier) {
	Run(t, chromedp.KeyEvent(keys, chromedp.KeyModifiers(held...)))
}

// Choose moves a list's cursor down to the item with a label, and selects it.
func (t *Tab) Choose(label string) {
	t.MoveTo(label)
	t.Type("\r")
}

// MoveTo takes the cursor down to a label.
func (t *Tab) MoveTo(label string) {
	t.Await(regexp.QuoteMeta(label))
	cursor := regexp.MustCompile(`(?m)^[│ ]*\* (.*)$`)
	for range 100 {
		if at := cursor.FindStringSubmatch(t.Screen()); at != nil && strings.HasPrefix(at[1], label) {
			return
		}
		t.Type("s")
	}
	t.fail(fmt.Errorf("the cursor never reaches %s:\n%s", label, t.Screen()))
}

// Drop drags files from the disk onto the page.
func (t *Tab) Drop(paths ...string) {
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: paths, DragOperationsMask: 1}
	for _, step := range []input.DispatchDragEventType{
		input.DispatchDragEventTypeDragEnter, input.DispatchDragEventTypeDragOver, input.DispatchDragEventTypeDrop,
	} {
		call(t, input.DispatchDragEvent, input.DispatchDragEventParams{Type: step, X: 100, Y: 100, Data: data})
	}
}

// Drag moves the mouse between two points with its button down.
func (t *Tab) Drag(fromX, fromY, toX, toY float64) {
	for _, step := range []input.DispatchMouseEventParams{
		{Type: "mousePressed", X: fromX, Y: fromY}, {Type: "mouseMoved", X: toX, Y: toY}, {Type: "mouseReleased", X: toX, Y: toY},
	} {
		step.Button, step.ClickCount = "left", 1
		call(t, input.DispatchMouseEvent, step)
	}
}

// Compose shows unfinished text, as an input method does.
func (t *Tab) Compose(text string) {
	call(t, input.ImeSetComposition, input.ImeSetCompositionParams{Text: text})
}

// Commit enters text with no key, as an input method or an emoji picker does.
func (t *Tab) Commit(text string) {
	call(t, input.InsertText, input.InsertTextParams{Text: text})
}

// Screenshot returns the window as a PNG.
func (t *Tab) Screenshot() []byte { return Run(t, chromedp.CaptureScreenshot()) }
