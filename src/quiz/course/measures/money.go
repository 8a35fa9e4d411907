package measures

import (
	"slices"
	"strings"

	"compuclick/src/quiz"
	"compuclick/src/quiz/course/figure"
	"compuclick/src/quiz/course/kit"
	"compuclick/src/words"
)

// coinsFor returns from two to six coins that make a total, of the worths given.
func coinsFor(d kit.Dice, total int, worths []int) figure.Coins {
	for {
		var coins figure.Coins
		for left := total; left > 0; {
			if worth := kit.OneOf(d, worths...); worth <= left {
				coins, left = append(coins, worth), left-worth
			}
		}
		if len(coins) >= 2 && len(coins) <= 6 {
			return coins
		}
	}
}

func countCoins(d kit.Dice) kit.Problem {
	total := kit.ByLevel(d, d.Between(3, 8), d.Between(6, 14), d.Between(11, 20))
	coins := coinsFor(d, total, kit.ByLevel(d, []int{1, 2}, []int{1, 2, 5, 5}, []int{1, 2, 5, 10, 10}))
	sorted := slices.Clone(coins)
	slices.SortFunc(sorted, func(a, b int) int { return b - a })
	if d.Level < kit.Hard {
		coins = sorted
	}
	terms := make([]string, len(sorted))
	for i, worth := range sorted {
		terms[i] = kit.Dollars(worth).String()
	}
	least := sorted[len(sorted)-1]
	return kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("measures.coins.ask"), Picture: coins.Picture()},
		Answer: kit.Dollars(total).Within(1, 25),
		Slips: []kit.Slip{
			kit.Slipped(kit.Dollars(len(coins)), "measures.coins.number", len(coins)),
			kit.Slipped(kit.Dollars(total-least), "measures.coins.missed", kit.Dollars(least)),
			kit.Slipped(kit.Dollars(total+least), "measures.coins.twice"),
		},
		Working: kit.Worked(sorted.Counted(), kit.Say("measures.coins.biggest"), kit.Line("%s = %v", strings.Join(terms, " + "), kit.Dollars(total))),
	}
}

func pairDollars(easy, middling, hard int) func(kit.Dice) kit.Pairing {
	return func(d kit.Dice) kit.Pairing {
		return pairsMaking(d, kit.ByLevel(d, easy, middling, hard), 1, kit.Dollars)
	}
}

func anyToys(d kit.Dice, count int) (toys []figure.ShopToy) {
	for _, toy := range d.Several(count, 0, int(figure.ShopToys)-1) {
		toys = append(toys, figure.ShopToy(toy))
	}
	return toys
}

// countUp hops from a price to what was paid, by way of the next multiple of round. It also returns the hops as a sum.
func countUp(price, paid, round int, write func(int) kit.Value) (*quiz.Picture, words.Phrase) {
	next := (price/round + 1) * round
	hop := func(index, size int) figure.Hop {
		return figure.Hop{From: float32(index), To: float32(index + 1), Label: "+" + write(size).String()}
	}
	if paid-price < 10 && round == 10 {
		var line figure.NumberLine
		for amount := price; amount < paid; amount++ {
			line.Labels = append(line.Labels, write(amount).String())
			line.Hops = append(line.Hops, figure.Hop{From: float32(amount - price), To: float32(amount - price + 1), Label: kit.Numeral(amount - price + 1)})
		}
		line.Labels = append(line.Labels, write(paid).String())
		return line.Picture(), kit.Line("%v − %v = %v", write(paid), write(price), write(paid-price))
	}
	if next >= paid || price%round == 0 {
		line := figure.NumberLine{Labels: []string{write(price).String(), write(paid).String()}, Hops: []figure.Hop{hop(0, paid-price)}}
		return line.Picture(), kit.Line("%v − %v = %v", write(paid), write(price), write(paid-price))
	}
	line := figure.NumberLine{
		Labels: []string{write(price).String(), write(next).String(), write(paid).String()},
		Hops:   []figure.Hop{hop(0, next-price), hop(1, paid-next)},
	}
	return line.Picture(), kit.Line("%v + %v = %v", write(next-price), write(paid-next), write(paid-price))
}

func giveChange(d kit.Dice) kit.Problem {
	paid := kit.ByLevel(d, 10, 20, 50)
	price := 10*d.Between(kit.ByLevel(d, 0, 0, 1), paid/10-1) + d.Between(1, 9)
	sale := figure.Sale{Toys: anyToys(d, 1), Prices: []kit.Value{kit.Dollars(price)}}
	if d.Level == kit.Easy {
		sale.Paid = figure.Coins{paid}
	} else {
		sale.Note = paid // nobody pays with more coins than the price needs
	}
	change := paid - price
	picture, sum := countUp(price, paid, 10, kit.Dollars)
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("measures.change.ask", kit.Dollars(paid)), Picture: sale.Picture()},
		Answer: kit.Dollars(change).Within(1, paid-1),
		Slips: []kit.Slip{
			kit.Slipped(kit.Dollars(price), "measures.change.price", kit.Dollars(price)),
			kit.Slipped(kit.Dollars(change+1), "measures.change.start", kit.Dollars(price)),
			kit.Slipped(kit.Dollars(change-1), "measures.change.short", kit.Dollars(price), kit.Dollars(change-1), kit.Dollars(paid-1)),
		},
		Working: kit.Worked(picture, kit.Say("measures.change.count", kit.Dollars(price), kit.Dollars(paid)), sum),
	}
	if price > 10 {
		problem.Slips = slices.Insert(problem.Slips, 0, kit.Slipped(kit.Dollars(change+10), "measures.change.over", kit.Dollars(price), kit.Dollars(change+10), kit.Dollars(paid+10)))
	}
	return problem
}

func moneySum(d kit.Dice) kit.Problem {
	step := kit.ByLevel(d, 10, 5, 5)
	price := func() int { return 100*d.Between(1, 8) + step*d.Between(1, 100/step-1) }
	switch {
	case d.Level == kit.Easy, d.Level == kit.Middling && d.Heads():
		return totalOf(anyToys(d, 2), price(), price(), step)
	case d.Level == kit.Middling:
		return changeFrom(1000, anyToys(d, 1), price())
	}
	return changeFrom(2000, anyToys(d, 2), price(), price())
}

func totalOf(toys []figure.ShopToy, first, second, step int) kit.Problem {
	total, dollars, cents := first+second, first/100+second/100, first%100+second%100
	line := figure.NumberLine{
		Labels: []string{kit.Cents(first).String(), kit.Cents(first + second/100*100).String(), kit.Cents(total).String()},
		Hops: []figure.Hop{
			{From: 0, To: 1, Label: "+" + kit.Dollars(second/100).String()},
			{From: 1, To: 2, Label: "+" + kit.Cents(second%100).String()},
		},
	}
	slip := kit.Slipped(kit.Cents(total+100), "measures.money.no-carry", kit.Cents(cents))
	if cents >= 100 {
		slip = kit.Slipped(kit.Cents(100*dollars+cents%100), "measures.money.carry", kit.Cents(cents))
	}
	return kit.Problem{
		Prompt: kit.Prompt{
			Words:   kit.Say("measures.money.total"),
			Picture: figure.Sale{Toys: toys, Prices: []kit.Value{kit.Cents(first), kit.Cents(second)}}.Picture(),
		},
		Answer: kit.Cents(total).InSteps(max(step, 10)),
		Slips:  []kit.Slip{slip, kit.Slipped(kit.Cents(total-second%100), "measures.money.cents", kit.Cents(second%100))},
		Working: kit.Worked(line.Picture(),
			kit.Line("%v + %v = %v", kit.Cents(first), kit.Dollars(second/100), line.Labels[1]),
			kit.Line("%v + %v = %v", line.Labels[1], kit.Cents(second%100), kit.Cents(total)),
		),
	}
}

func changeFrom(paid int, toys []figure.ShopToy, prices ...int) kit.Problem {
	sale, cost, note := figure.Sale{Toys: toys, Note: paid / 100}, 0, kit.Dollars(paid/100)
	for _, price := range prices {
		sale.Prices, cost = append(sale.Prices, kit.Cents(price)), cost+price
	}
	change := paid - cost
	picture, sum := countUp(cost, paid, 100, kit.Cents)
	problem := kit.Problem{
		Prompt: kit.Prompt{Words: kit.Say("measures.change.ask", note), Picture: sale.Picture()},
		Answer: kit.Cents(change).InSteps(10),
		Slips: []kit.Slip{
			kit.Slipped(kit.Cents(change+100), "measures.change.over", kit.Cents(cost), kit.Cents(change+100), kit.Cents(paid+100)),
			kit.Slipped(kit.Cents(cost), "measures.change.price", kit.Cents(cost)),
			kit.Slipped(kit.Cents(change-100), "measures.change.short", kit.Cents(cost), kit.Cents(change-100), kit.Cents(paid-100)),
		},
		Working: kit.Worked(picture, kit.Say("measures.change.count", kit.Cents(cost), note), sum),
	}
	if len(prices) == 2 {
		problem.Prompt.Words = kit.Say("measures.money.both", note)
		problem.Slips = append(problem.Slips, kit.Slipped(kit.Cents(paid-prices[0]), "measures.money.one"))
		problem.Working.Steps = slices.Insert(problem.Working.Steps, 0, kit.Line("%v + %v = %v", sale.Prices[0], sale.Prices[1], kit.Cents(cost)))
	}
	return problem
}

func pairCents(d kit.Dice) kit.Pairing {
	return pairsMaking(d, kit.ByLevel(d, 100, 100, 500), kit.ByLevel(d, 10, 5, 10), kit.Cents)
}

func placeCents(d kit.Dice) kit.Placing {
	step := kit.ByLevel(d, 10, 25, 5)
	return evenTicks(100*d.Between(1, 7), step, kit.ByLevel(d, 10, 8, 10), kit.Cents, kit.Cents(step))
}
