// Package lists has the screens that choose, browse and change wordfiles.
package lists

import "typelane/scene/screen"

// Screens makes this package's screens for one player. The method for each is in that screen's file.
type Screens struct{ screen.Opener }
