package scenario

import (
	"encoding/json"
	"strings"
	"testing"

	"puyo64/rules"
)

func TestUTF16ReadsLikeUTF8(t *testing.T) {
	const lines = "{}\r\n{\"stage\": 2}\r\n"
	answers := func(input string) string {
		var out strings.Builder
		if err := Serve(strings.NewReader(input), &out, nil, func(err error) { t.Error(err) }); err != nil {
			t.Fatal(err)
		}
		return out.String()
	}
	if got := answers("\xff\xfe" + strings.Join(strings.Split(lines, ""), "\x00") + "\x00"); got != answers(lines) || got == "" {
		t.Errorf("got %q", got)
	}
}

func TestScenariosFollowTheRulesGiven(t *testing.T) {
	school := rules.Classic()
	school.Order, school.Target = rules.SchoolOrder, 24
	for _, c := range []struct {
		own        *rules.Config
		line, want string
	}{
		{&school, `{"board": ["8 - 2 + 4"]}`, `"board":["10 . . . ."]`},
		{&school, `{"board": ["7 ÷ 2 . X"], "pairs": "3×@1"}`, `"board":["* . . . x"],"pair":{"row":0,"column":1,"blocks":"3 x"}`},
		{&school, `{"board": [". . 8 . ."], "pairs": "3x@0", "input": "drop"}`, `"vanished":1,"board":[]`},
		{&school, `{"board": ["64 . . . ."]}`, `"board":["64 . . . ."]`},
		{nil, `{"board": ["2 x 4 . ."]}`, "not in Classic"},
		{nil, `{"pairs": "2/@0"}`, "not in Classic"},
	} {
		var out strings.Builder
		err := Serve(strings.NewReader(c.line), &out, c.own, func(error) {})
		if err != nil || !strings.Contains(out.String(), c.want) {
			t.Errorf("%s gives %s, %v; want %s", c.line, out.String(), err, c.want)
		}
	}
}

func FuzzServe(f *testing.F) {
	f.Add(`{"stage": 4, "score": 595, "vanished": 1, "board": ["60 + . . ."], "pairs": "4-@2 8+@0", "input": "drop continue wait:30"}`)
	f.Add("{\"board\": [\"2 . . . .\", \". . . . .\"]}\r\n[]\n")
	f.Fuzz(func(t *testing.T, input string) {
		var out strings.Builder
		bad := 0
		if err := Serve(strings.NewReader(input), &out, nil, func(error) { bad++ }); err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(out.String()) {
			var reply struct{ State, Error string }
			if err := json.Unmarshal([]byte(line), &reply); err != nil || (reply.State == "") == (reply.Error == "") {
				t.Fatalf("answered %q", line)
			}
			if reply.Error != "" {
				bad--
			}
		}
		if bad != 0 {
			t.Error("the bad lines that were answered are not those that were reported")
		}
	})
}
