package daily

import "fmt"

// DateText writes a date, in days from 1970-01-01, as in 2026-03-01. The rules may not import package time, which has a clock.
func DateText(date int) string {
	// The calendar repeats every 400 years.
	const cycle = 146097
	day := (date%cycle + cycle) % cycle
	year, month := 1970+(date-day)/cycle*400, 1
	for day >= daysIn(year, month) {
		day -= daysIn(year, month)
		year, month = year+month/12, month%12+1
	}
	return fmt.Sprintf("%04d-%02d-%02d", year, month, day+1)
}

func daysIn(year, month int) int {
	if month == 2 && year%4 == 0 && (year%100 != 0 || year%400 == 0) {
		return 29
	}
	return [...]int{31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31}[month-1]
}
