package lists_test

import (
	"testing"

	"typelane/scene/scenetest"
)

func TestMain(m *testing.M) { scenetest.Main(m) }
