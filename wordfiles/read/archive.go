package read

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"strings"

	"typelane/wordfiles"
)

// ErrUnpacked says that more was asked of an [Archive] than a file may hold.
var ErrUnpacked = errors.New("the file is over 64 MiB when it is unpacked")

// An Archive is a zip file that unpacks at most [wordfiles.MaxFileSize] bytes in all. Names are matched in any case.
type Archive struct {
	files    map[string]*zip.File
	unpacked uint64
}

// OpenArchive returns the zip archive that data holds, or nil if data is something else.
func OpenArchive(data string) (*Archive, error) {
	if !strings.HasPrefix(data, "PK\x03\x04") {
		return nil, nil
	}
	reader, err := zip.NewReader(strings.NewReader(data), int64(len(data)))
	if reader == nil { // Names that would be unsafe on a disk give an error too, but do no harm here.
		return nil, fmt.Errorf("this spreadsheet, e-book or other zip archive is damaged (%w); save it again, or as plain text", err)
	}
	a := &Archive{files: map[string]*zip.File{}}
	for _, file := range reader.File {
		a.files[strings.ToLower(strings.ReplaceAll(file.Name, `\`, "/"))] = file // Some programs write Windows paths.
	}
	return a, nil
}

// Has reports whether the archive holds a file.
func (a *Archive) Has(name string) bool { return a.files[strings.ToLower(name)] != nil }

// Open starts to unpack a file, which counts against the limit each time.
func (a *Archive) Open(name string) (io.ReadCloser, error) {
	file := a.files[strings.ToLower(name)]
	if file == nil {
		return nil, &fs.PathError{Op: "unpack", Path: name, Err: fs.ErrNotExist}
	}
	// The size can be trusted, since the zip reader fails on a file that is longer than it claims.
	a.unpacked += min(file.UncompressedSize64, wordfiles.MaxFileSize+1)
	if a.unpacked > wordfiles.MaxFileSize {
		return nil, ErrUnpacked
	}
	return file.Open()
}
