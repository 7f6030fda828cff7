// Package tracktest finds a way through the rows of a track, for tests.
// It shares no code with the generator, so that it can judge it.
package tracktest

import "slices"

// Solve looks for a way through rows that never enters an obstacle or an enemy. The runner starts on
// rows[0] in startColumn, may strafe one column in each row, and then advances straight ahead.
// columns[i] is the column in which it leaves row i. The way found has the fewest strafes.
func Solve(rows [][]byte, startColumn int) (columns []int, ok bool) {
	if len(rows) == 0 {
		return nil, true
	}
	width := len(rows[0])
	if !isFree(rows[0], startColumn) {
		return nil, false
	}
	// No way has more strafes than rows, so one more than that stands for "no way".
	noWay := len(rows) + 1
	strafes, next := slices.Repeat([]int{noWay}, width), make([]int, width)
	strafes[startColumn] = 0
	enteredAt := make([]int, len(rows)*width)
	for i, row := range rows {
		for exit := range width {
			next[exit] = noWay
			for _, entry := range [...]int{exit, exit - 1, exit + 1} {
				if entry >= width || !isFree(row, entry) || !isFree(row, exit) {
					continue
				}
				if total := strafes[entry] + max(entry-exit, exit-entry); total < next[exit] {
					next[exit], enteredAt[i*width+exit] = total, entry
				}
			}
		}
		strafes, next = next, strafes
	}
	fewest := slices.Min(strafes)
	if fewest == noWay {
		return nil, false
	}
	columns = make([]int, len(rows))
	for i, exit := len(rows)-1, slices.Index(strafes, fewest); i >= 0; i-- {
		columns[i], exit = exit, enteredAt[i*width+exit]
	}
	return columns, true
}

func isFree(row []byte, column int) bool {
	return column >= 0 && column < len(row) && row[column] != '=' && row[column] != 'K'
}
