package room

import (
	"context"
	"errors"

	"typelane/scene/match"
)

// door is the way to a seat, for a guest who has none yet.
type door struct {
	*visitor
	// ctx ends with the visit.
	ctx context.Context
	// form asks for a name. claim takes over if that is the name of somebody who has dropped.
	form  screen
	claim *claimForm
	// refusal is why the last name got no seat, until the next key.
	refusal error
}

func newDoor(ctx context.Context, v *visitor) *door {
	d := &door{visitor: v, ctx: ctx}
	d.form = &nameForm{door: d}
	if len(v.room.offer.Class) > 0 {
		d.form = &classForm{door: d}
	}
	return d
}

func (d *door) screen() screen {
	if d.claim != nil {
		return d.claim
	}
	return d.form
}

// submit asks for a seat under a name. It sends away a guest whom no other name would help.
func (d *door) submit(name string) {
	var claim *match.Claim
	claim, d.refusal = d.TakeSeat(d.ctx, name)
	if claim != nil {
		d.claim = &claimForm{door: d, Claim: claim}
	}
	d.dismissIfFinal()
}

func (d *door) dismissIfFinal() {
	if reason, final := errors.AsType[match.Dismissal](d.refusal); final {
		d.Dismiss(reason)
	}
}
