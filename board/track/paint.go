package track

// Chances, in percent, that decide the cells around the trails.
const (
	ambushChance         = 20
	enemyChanceAtEasiest = 8
	enemyChanceAtHardest = 16
	extraPassChance      = 30
	adjacentPassChance   = 50
)

// paint turns a layout into symbols. It never blocks an entry or an unguarded head.
func (g *Generator) paint(row []byte, l layout, level int) {
	way := (l.entries | l.after.Heads) &^ l.guards
	trail, passes := splitWay(way, l.after.Heads, g.width, level)
	enemies := l.guards | g.placeEnemies(way, level)
	passes |= g.placePasses(way, enemies, level, g.width-level-passes.count())
	for i := range row {
		switch c := column(i); {
		case enemies&c != 0:
			row[i] = Enemy
		case trail&c != 0:
			row[i] = Trail
		case passes&c != 0:
			row[i] = Pass
		default:
			row[i] = Obstacle
		}
	}
}

// splitWay draws the corner of a bend as trail while the level allows one more trail cell, and
// otherwise as a pass. The highest level allows no pass, so its one trail is two cells wide at a bend.
func splitWay(way, heads columns, width, level int) (trail, passes columns) {
	trail = way
	for level < width && trail.count() > maxTrails(width, level) {
		trail &^= (trail &^ heads).leftmost()
	}
	return trail, way &^ trail
}

// placeEnemies puts each enemy next to the way, where a swing can reach it.
func (g *Generator) placeEnemies(way columns, level int) columns {
	beside := way.spread() &^ way & allColumns(g.width)
	var enemies columns
	// An ambush is an enemy straight ahead of where a trail has just turned. It hits a runner who misses the turn.
	if ambush := beside & g.trails.bends(); ambush != 0 && g.rand.Chance(ambushChance) {
		enemies = g.pick(ambush)
	}
	for range (beside.count() + 1) / 2 {
		if g.rand.Chance(g.byLevel(level, enemyChanceAtEasiest, enemyChanceAtHardest)) {
			enemies |= g.pick(beside)
		}
	}
	return enemies
}

// placePasses opens up to maxPasses cells, so that about level cells of the row stay blocked.
func (g *Generator) placePasses(way, enemies columns, level, maxPasses int) columns {
	wanted := g.width - level - way.count()
	if g.rand.Chance(extraPassChance) {
		wanted++
	}
	blocked := allColumns(g.width) &^ way &^ enemies
	var passes columns
	for range min(wanted, maxPasses, blocked.count()) {
		from := blocked &^ passes
		if g.rand.Chance(adjacentPassChance) {
			from = from.preferring((way | passes).spread())
		}
		passes |= g.pick(from)
	}
	return passes
}
