package site

import "path"

// GuestFile returns a file of the page on which guests play in a host's room. The page itself has the empty name.
func GuestFile(name string) (data []byte, contentType string, found bool) {
	switch name {
	case "":
		name, contentType = "guest.html", "text/html; charset=utf-8"
	case "guest.js", "keyboard.js", "look.js", "pointer.js", "row.js", "screen.js", "shapes.js", "touch.js":
		contentType = "text/javascript; charset=utf-8"
	case "style.css":
		contentType = "text/css; charset=utf-8"
	case "icon.svg":
		contentType = "image/svg+xml"
	case workerFile:
		// This replaces the worker of a game's page that was once served here, which would hide the room for good.
		return []byte("skipWaiting();"), "text/javascript; charset=utf-8", true
	default:
		return nil, "", false
	}
	data, err := page.ReadFile(path.Join("page", name))
	return data, contentType, err == nil
}
