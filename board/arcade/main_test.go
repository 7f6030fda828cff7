package arcade_test

import (
	"testing"

	"typelane/persist/testenv"
)

func TestMain(m *testing.M) { testenv.Main(m) }
