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
	// maxUnpacked bounds what a stranger's link can swell to.
	maxUnpacked = 256 << 10
)

var (
	errTooLong = errors.New("this list or track is too long for a link. Download it under Files, and send the file")
	errDamaged = errors.New("this link is cut short or damaged, so its list or track is left out. Ask for it again")
)

// pack writes a link's files as a fragment, which a browser sends to no server. Each name comes before its content, so
// that a link which is cut short anywhere is known to be.
func pack(link player.Link) (string, error) {
	var parts []string
	size := 0
	add := func(key string, file *player.Carried) {
		if file != nil {
			parts = append(parts, key+"-file="+url.QueryEscape(file.Name), key+"="+squeeze(file.Data))
			size = max(size, len(file.Data))
		}
	}
	if !reflect.ValueOf(link.Reading).IsZero() {
		reading, err := json.Marshal(link.Reading)
		if err != nil {
			return "", err
		}
		parts = append(parts, "reading="+squeeze(reading))
	}
	add("track", link.Track)
	add("list", link.List)
	fragment := strings.Join(parts, "&")
	if len(fragment) > maxFragment || size > maxUnpacked {
		return "", errTooLong
	}
	return fragment, nil
}

// unpack passes over names that it does not know, since other sites add their own.
func unpack(fragment string) (link player.Link, err error) {
	if len(fragment) > 2*maxFragment { // room for those additions
		return link, errDamaged
	}
	parts, _ := url.ParseQuery(fragment) // what cannot be parsed is missed below
	file := func(key string) *player.Carried {
		if !parts.Has(key) && !parts.Has(key+"-file") {
			return nil
		}
		data, failure := swell(parts.Get(key))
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

func squeeze(data []byte) string {
	var packed bytes.Buffer
	writer, _ := zlib.NewWriterLevel(&packed, zlib.BestCompression) // the level is valid, and a buffer takes every write
	_, _ = writer.Write(data)
	_ = writer.Close()
	return base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func swell(text string) ([]byte, error) {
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
