package report

import (
	"bufio"
	_ "embed" // for the page
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"

	"compuclick/src/game"
	"compuclick/src/learn"
	"compuclick/src/quiz/bank"
	"compuclick/src/school"
	"compuclick/src/sheet"
	"compuclick/src/words"
)

//go:embed page.html
var page string

// WriteHTML writes the page, which needs no other file and has no script.
func (r *Report) WriteHTML(w io.Writer, catalogue *words.Catalogue) error {
	parsed, err := template.New("").Funcs(template.FuncMap{
		"say":   catalogue.Get,
		"count": catalogue.Count,
		"lang":  catalogue.Language.String,
		"cells": cells,
		"label": func(miss Miss) string {
			if subject := miss.Fact.Subject(); subject == bank.Chinese || subject == bank.English { // a word alone does not say what was asked
				return catalogue.Say(words.Phrase{ID: "app.report.fact", Name: catalogue.Get(game.SubjectNames[subject]), Detail: miss.Label})
			}
			return miss.Label
		},
	}).Parse(page)
	if err != nil {
		return err
	}
	buffered := bufio.NewWriter(w)
	if err := parsed.Execute(buffered, r); err != nil {
		return err
	}
	return buffered.Flush()
}

var marks = map[Standing]string{Growing: "•", Shaky: "?", Known: "✓"}

// cells is a grid's rows. It holds nothing of a user's, and a template would take most of the report's time over it.
func cells(g Grid) template.HTML {
	var html strings.Builder
	html.WriteString("<tr><th>" + string(g.Op) + "</th>")
	for column := range learn.GridSize {
		html.WriteString("<th>" + strconv.Itoa(column+1) + "</th>")
	}
	for row, states := range g.Cells {
		html.WriteString("</tr><tr><th>" + strconv.Itoa(row+1) + "</th>")
		for _, state := range states {
			html.WriteString(`<td class="` + string(state) + `">` + marks[state] + "</td>")
		}
	}
	return template.HTML(html.String() + "</tr>")
}

// WriteCSV writes the same as one table, whose first column says which part of the page a row is from.
func (r *Report) WriteCSV(w io.Writer) error {
	out := bufio.NewWriter(w)
	const columns = 13
	// Where the name alone does not say who is meant, two columns are added.
	tellsApart := slices.ContainsFunc(r.Pupils, func(p Pupil) bool { return p.Class != "" || p.Tag != "" })
	number, text := strconv.Itoa, sheet.Guard
	row := func(of school.Pupil, cells ...string) {
		cells = append(cells, make([]string, columns-len(cells))...)
		if tellsApart {
			cells = append(cells, text(of.Class), string(of.ID))
		}
		_, _ = out.WriteString(sheet.Join(cells...)) // Flush reports any error
	}
	headings := school.Pupil{ID: "id", Details: school.Details{Class: "class"}}
	// The mark tells Excel that it is UTF-8.
	row(headings, "\uFEFFsection", "pupil", "question", "state", "answers", "wrong", "pupils", "percent_right", "known", "growing", "shaky", "needs_help", "last_played")
	for _, p := range r.Pupils {
		percent, help := "", map[bool]string{true: "yes", false: "no"}[p.NeedsHelp()]
		if p.Answers > 0 {
			percent = number(p.Percent)
		}
		row(p.Pupil, "class", text(p.Name), "", "", number(p.Answers), "", "", percent, number(p.Known), number(p.Growing), number(p.Shaky), help, p.Last)
	}
	for _, p := range r.Pupils {
		for _, m := range p.Trouble {
			row(p.Pupil, "trouble", text(p.Name), text(m.Label), string(Shaky), number(m.Asked), number(m.Wrongs))
		}
	}
	for _, m := range r.Missed {
		row(school.Pupil{}, "most missed", "", text(m.Label), "", number(m.Asked), number(m.Wrongs), number(m.Pupils))
	}
	for _, p := range r.Pupils {
		for _, g := range p.Grids {
			for i := range learn.GridSize * learn.GridSize {
				if state := g.Cells[i/learn.GridSize][i%learn.GridSize]; state != "" {
					row(p.Pupil, "grid", text(p.Name), text(bank.FactOf(g.Op, i/learn.GridSize+1, i%learn.GridSize+1).String()), string(state))
				}
			}
		}
	}
	return out.Flush()
}
