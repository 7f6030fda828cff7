package engine

import "errors"

// localRenderer returns the renderer for the page that the program runs in.
func localRenderer() (Profile, renderer, error) {
	profile := Profile{Unicode: true, Colors: TrueColor, Frames: true}
	return profile, &framer{profile: profile}, nil
}

func newRenderer(profile Profile) (renderer, error) {
	if !profile.Frames {
		return nil, errors.New("a build for the browser draws only frames")
	}
	return &framer{profile: profile}, nil
}
