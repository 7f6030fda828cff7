package read

import (
	_ "embed"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

const (
	// firstDay and day1904 are the numbers that stand for the first of January in the years 1 and 1904, and endOfDays for
	// that in the year 10000.
	firstDay, day1904, endOfDays = -693593, 1462, 2958466
	// falseLeapDay is the 29th of February 1900, which Excel counts although there was none.
	falseLeapDay = 60
)

//go:embed xlsx_locales.tsv
var localeTable string

// A calendar is the words for dates and times in a locale.
type calendar struct {
	tags, months, shortMonths, weekdays, shortWeekdays, halfDays []string
}

// calendarOf returns the calendar of a tag such as "de-de" or a number such as "407", or else the English one.
func calendarOf(locale string) *calendar {
	locale, _, _ = strings.Cut(locale, ",")
	locale, _, _ = strings.Cut(locale, "-x-")
	if number, err := strconv.ParseUint(locale, 16, 32); err == nil && len(locale) > 2 {
		locale = strconv.FormatUint(number&0xffff, 16) // The higher digits choose numerals and other calendars.
	}
	for line := range strings.Lines(localeTable) {
		if tags, names, _ := strings.Cut(line, "\t"); line[0] != '#' && strings.Contains(" "+tags+" ", " "+locale+" ") {
			columns := strings.Split(strings.TrimRight(names, "\r\n"), "\t")
			list := func(column int) []string { return strings.Split(columns[column], "|") }
			return &calendar{strings.Fields(tags), list(0), list(1), list(2), list(3), list(4)}
		}
	}
	return calendarOf("en-us")
}

// markMinutes gives minutes the symbols "M" and "MM". An "m" is a month unless it follows hours or comes before seconds.
func markMinutes(tokens []formatToken) {
	var last *formatToken
	for i := range tokens {
		token := &tokens[i]
		if !token.isDate() {
			continue
		}
		if last != nil && strings.Trim(last.symbol, "[h]") == "" {
			token.markMinutes()
		}
		if last != nil && token.symbol[0] == 's' {
			last.markMinutes()
		}
		last = token
	}
}

func (t *formatToken) markMinutes() {
	if t.symbol == "m" || t.symbol == "mm" {
		t.symbol = strings.ToUpper(t.symbol)
	}
}

// show fills a section's tokens in with the moment that a number of days stands for, and returns their text.
func (c *calendar) show(tokens []formatToken, days float64, date1904 bool) string {
	has := func(prefixes ...string) bool {
		return slices.ContainsFunc(tokens, func(t formatToken) bool {
			return slices.ContainsFunc(prefixes, func(prefix string) bool { return strings.HasPrefix(t.symbol, prefix) })
		})
	}
	epoch := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	offset := 0.0
	if date1904 {
		offset = day1904
	}
	clock, decimals := cutTokens(tokens, ".")
	switch day := days + offset; {
	case placesIn(clock) != nil: // A code such as "0 kg" lacks its quotes, and is no date.
		return plainNumber(days)
	case day < 0 && day >= firstDay && has("d", "y", "m"): // Excel has no date before 1900.
		return epoch.AddDate(0, 0, int(math.Floor(day))).Format(time.DateOnly)
	case day < 0, day >= endOfDays, days < 0 && has("["):
		return plainNumber(days)
	}
	places := placesIn(decimals)
	unit := math.Pow10(3 - min(len(places), 3))
	elapsed := int64(math.Round(days*24*60*60*1000/unit) * unit)
	moment := time.UnixMilli(epoch.AddDate(0, 0, int(offset)).UnixMilli() + elapsed).UTC()
	weekday := moment.Weekday()
	if days+offset < falseLeapDay {
		moment = moment.AddDate(0, 0, 1)
	}
	at := cellMoment{moment, weekday, elapsed / 1000, has("am/pm", "a/p", "上午/下午")}
	for i := range tokens {
		tokens[i].text = c.textOf(tokens[i], at)
	}
	for i, place := range places {
		place.text = fmt.Sprintf("%09d", moment.Nanosecond())[min(i, 8):][:1]
	}
	return joinTokens(tokens)
}

// A cellMoment is a time as a section shows it.
type cellMoment struct {
	time.Time
	// weekday is Excel's, by which the numbers 1 to 7 are Sunday to Saturday.
	weekday time.Weekday
	// seconds is the whole number as a duration.
	seconds     int64
	twelveHours bool
}

// textOf returns what a token shows of a moment.
func (c *calendar) textOf(token formatToken, at cellMoment) string {
	symbol, half := token.symbol, at.Hour()/12
	letters := strings.Trim(symbol, "[]")
	padded := func(number int64) string { return fmt.Sprintf("%0*d", min(len(letters), 2), number) }
	starts := func(prefix string) bool { return strings.HasPrefix(symbol, prefix) }
	switch {
	case symbol == "am/pm":
		return c.halfDays[half]
	case symbol == "a/p", symbol == "上午/下午":
		return strings.Split(token.text, "/")[half]
	case starts("yyy"):
		return strconv.Itoa(at.Year())
	case starts("y"):
		return at.Format("06")
	case starts("g"):
		era, _ := c.eraOf(at.Time)
		return era[min(len(symbol), len(era))-1]
	case starts("e"):
		_, year := c.eraOf(at.Time)
		return padded(int64(year))
	case symbol == "mmmmm":
		return string([]rune(c.months[at.Month()-1])[:1])
	case starts("mmmm"):
		return c.months[at.Month()-1]
	case symbol == "mmm":
		return c.shortMonths[at.Month()-1]
	case starts("m"):
		return padded(int64(at.Month()))
	case starts("dddd"), starts("aaaa"):
		return c.weekdays[at.weekday]
	case symbol == "ddd", symbol == "aaa":
		return c.shortWeekdays[at.weekday]
	case starts("d"):
		return padded(int64(at.Day()))
	case starts("h") && at.twelveHours:
		return padded(int64(at.Hour()+11)%12 + 1)
	case starts("h"):
		return padded(int64(at.Hour()))
	case starts("M"):
		return padded(int64(at.Minute()))
	case starts("s"):
		return padded(int64(at.Second()))
	case starts("[h"):
		return padded(at.seconds / 3600)
	case starts("[m"):
		return padded(at.seconds / 60)
	case starts("[s"):
		return padded(at.seconds)
	}
	return token.text
}

// eras are those of Japan and Taiwan, the latest first. Their names are for the symbols "g", "gg" and "ggg".
var eras = []struct {
	tag, start string
	names      [3]string
}{
	{"ja", "2019-05-01", [3]string{"R", "令", "令和"}},
	{"ja", "1989-01-08", [3]string{"H", "平", "平成"}},
	{"ja", "1926-12-25", [3]string{"S", "昭", "昭和"}},
	{"ja", "1912-07-30", [3]string{"T", "大", "大正"}},
	{"ja", "1868-01-01", [3]string{"M", "明", "明治"}},
	{"zh-tw", "1912-01-01", [3]string{"民國", "民國", "中華民國"}},
}

// eraOf returns the names of a moment's era, and its year in that. Most calendars have only the common era, with no name.
func (c *calendar) eraOf(moment time.Time) (names [3]string, year int) {
	for _, era := range eras {
		if !slices.Contains(c.tags, era.tag) {
			continue
		}
		if start, _ := time.Parse(time.DateOnly, era.start); !moment.Before(start) {
			return era.names, moment.Year() - start.Year() + 1
		}
	}
	return names, moment.Year()
}
