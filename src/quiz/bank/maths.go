package bank

import "compuclick/src/quiz"

// span is the numbers from least to most, in steps.
type span struct{ least, most, step int }

// drill is a block of facts, by the two numbers that FactOf takes.
type drill struct {
	op            Op
	first, second span
}

var drills = map[Year][]drill{
	1: {{Plus, span{1, 9, 1}, span{1, 5, 1}}, {Minus, span{1, 8, 1}, span{1, 5, 1}}},
	2: {
		{Plus, span{12, 58, 9}, span{3, 9, 1}}, {Minus, span{13, 57, 11}, span{3, 9, 1}},
		{Times, span{2, 10, 1}, span{2, 5, 1}}, {Divide, span{2, 10, 1}, span{2, 5, 3}},
	},
	3: {
		{Plus, span{14, 68, 9}, span{12, 38, 5}}, {Minus, span{12, 54, 7}, span{11, 39, 7}},
		{Times, span{3, 9, 1}, span{3, 9, 1}}, {Divide, span{2, 9, 1}, span{3, 8, 1}},
	},
	4: {
		{Plus, span{120, 480, 60}, span{25, 95, 14}}, {Minus, span{105, 465, 60}, span{20, 95, 15}},
		{Times, span{6, 12, 1}, span{6, 12, 1}}, {Divide, span{6, 12, 1}, span{6, 12, 1}},
	},
	5: {
		{Plus, span{145, 595, 75}, span{110, 335, 45}}, {Minus, span{135, 495, 60}, span{115, 290, 35}},
		{Times, span{13, 25, 1}, span{3, 6, 1}}, {Divide, span{12, 24, 1}, span{3, 6, 1}},
	},
	6: {
		{Plus, span{475, 2475, 400}, span{198, 698, 100}}, {Minus, span{351, 1851, 300}, span{199, 699, 100}},
		{Times, span{15, 75, 6}, span{6, 12, 1}}, {Divide, span{14, 50, 4}, span{6, 12, 1}},
	},
}

func mathsTopic(options Options) (topic quiz.Topic) {
	for _, d := range drills[options.Year] {
		for a := d.first.least; a <= d.first.most; a += d.first.step {
			for b := d.second.least; b <= d.second.most; b += d.second.step {
				topic = append(topic, FactOf(d.op, a, b).Ask(false))
			}
		}
	}
	return topic
}
