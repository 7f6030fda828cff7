package address

import (
	"bytes"
	"compress/zlib"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"net/url"
	"reflect"
	"strings"

	"typelane/scene/player"
)

const (
	// maxFragment keeps a link within what mail programs and learning platforms pass on.
	maxFragment = 16_000
	// maxUnpacked bounds the size of a file in a stranger's link, once it is decompressed.
	maxUnpacked = 256 << 10
)

var (
	errTooLong = errors.New("this list or track is too long for a link. Download it under Files, and send the file")
	errDamaged = errors.New("the link was cut short or damaged on its way. Copy all of it, or ask for it again")
)

// pack writes a link's files as a fragment, which a browser sends to no server. Each name comes before its content, so
// that unpack can tell when a link has been cut short, wherever the cut is.
func pack(link player.Link) (string, error) {
	var parts []string
	size := 0
	add := func(key string, file *player.Carried) {
		if file != nil {
			parts = append(parts, key+"-file="+url.QueryEscape(file.Name), key+"="+compress(file.Data))
			size = max(size, len(file.Data))
		}
	}
	if !reflect.ValueOf(link.Reading).IsZero() {
		reading, err := json.Marshal(link.Reading)
		if err != nil {
			return "", err
		}
		parts = append(parts, "reading="+compress(reading))
	}
	add("track", link.Track)
	add("list", link.List)
	fragment := strings.Join(parts, "&")
	if len(fragment) > maxFragment || size > maxUnpacked {
		return "", errTooLong
	}
	return fragment, nil
}

// unpack reads the files in a fragment. It passes over names that it does not know, since other sites add their own.
func unpack(fragment string) (link player.Link, err error) {
	if len(fragment) > 2*maxFragment { // This leaves room for those additions.
		return link, errDamaged
	}
	parts, _ := url.ParseQuery(fragment) // A part that cannot be parsed shows up below as a missing one.
	file := func(key string) *player.Carried {
		if !parts.Has(key) && !parts.Has(key+"-file") {
			return nil
		}
		data, failure := decompress(parts.Get(key))
		err = errors.Join(err, failure)
		return &player.Carried{Name: parts.Get(key + "-file"), Data: data}
	}
	link.List, link.Track = file("list"), file("track")
	if reading := file("reading"); reading != nil {
		err = errors.Join(err, json.Unmarshal(reading.Data, &link.Reading))
	}
	if err != nil {
		return player.Link{}, errDamaged
	}
	return link, nil
}

func compress(data []byte) string {
	var packed bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // The level is valid, and a buffer takes every write.
	_, _ = writer.Write(data)
	_ = writer.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func decompress(text string) ([]byte, error) {
	reader, err := zlib.NewReader(base64.NewDecoder(base64.RawURLEncoding, strings.NewReader(text)))
	if err != nil {
		return nil, err
	}
	data, err := io.ReadAll(io.LimitReader(reader, maxUnpacked+1))
	if len(data) > maxUnpacked {
		return nil, errTooLong
	}
	return data, err
}
