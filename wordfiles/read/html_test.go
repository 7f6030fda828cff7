package read

import (
	"strings"
	"testing"
)

func TestHTMLLines(t *testing.T) {
	for source, want := range map[string]string{
		"<b>an</b>&nbsp;o<i>wl</i>":                    "an owl",
		"a<br>b<div>c</div><p></p><li>d\n e":           "a|b|c|d e",
		`<a title="x>y">a</a><!-- <br> b -->`:          "a",
		"<style>p {}</style>a<script>b()</script>c":    "ac",
		"<ruby>山<rp>(</rp><rt>やま</ruby>川":              "山川",
		"1 < 2 &amp;&amp; a<b":                         "1 < 2 && a<b",
		"&#27;[31mred":                                 "red",
		`<img src="owl.png"><table><td>a<td>b</table>`: "a|b",
	} {
		if got := strings.Join(HTMLLines(source), "|"); got != want {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
