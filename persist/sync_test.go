package persist

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"
)

// watchSyncs has a function called in place of each sync, until the test ends.
func watchSyncs(t *testing.T, watch func(*os.File) error) {
	original := syncFile
	syncFile = watch
	t.Cleanup(func() { syncFile = original })
}

func TestAWriteSyncsItsFileBeforeTheRenameAndItsFolderAfter(t *testing.T) {
	for name, write := range map[string]func(path string) error{
		"Update": func(path string) error { return appendTo(path, "er") },
		"Create": func(path string) error { return Create(path, []byte("older")) },
	} {
		t.Run(name, func(t *testing.T) {
			path := RealPath(fileWith(t, "old"))
			var syncs []string
			watchSyncs(t, func(file *os.File) error {
				synced := "the folder"
				if file.Name() != filepath.Dir(path) {
					synced = contentOf(t, file.Name())
				}
				syncs = append(syncs, synced+", while the path has "+contentOf(t, path))
				return nil
			})
			must(t, write(path))
			if want := []string{"older, while the path has old", "the folder, while the path has older"}; !slices.Equal(syncs, want) {
				t.Errorf("synced %q, want %q", syncs, want)
			}
		})
	}
}

func TestAFileThatCannotBeSyncedReplacesNothing(t *testing.T) {
	path, failure := fileWith(t, "old"), errors.New("the disk is gone")
	watchSyncs(t, func(*os.File) error { return failure })
	if err := appendTo(path, "er"); !errors.Is(err, failure) {
		t.Error(err)
	}
	expectOnlyFile(t, path, "old")
}

func TestAppendedLinesAreSynced(t *testing.T) {
	path, synced := fileWith(t, "torn"), ""
	watchSyncs(t, func(file *os.File) error {
		synced = contentOf(t, file.Name())
		return nil
	})
	must(t, Locked(t.Context(), path, func(write WriteFunc) error { return write.AppendLines(path, []byte("new\n")) }))
	if synced != "torn\nnew\n" {
		t.Errorf("synced %q", synced)
	}
}
