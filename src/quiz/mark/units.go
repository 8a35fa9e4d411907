package mark

import (
	"math/big"
	"slices"
	"strings"
)

// unit is so much of what is measured: a centimetre is 1/100 of "length".
type unit struct {
	measures string
	size     *big.Rat
}

const (
	length   = "length"
	duration = "time"
	angle    = "angle"
	share    = "share"
)

// unitTable gives, for each unit, what it measures, its size and its names, with _ for a space. A
// name that ends in + may take an s. A name in several rows may mean any of them, as "pound" does.
const unitTable = `
length 1/1000 mm millimetre+ millimeter+ 毫米
length 1/100 cm+ centimetre+ centimeter+ 厘米 釐米 公分
length 1/10 dm decimetre+ decimeter+ 分米
length 1 m metre+ meter+ 米 公尺
length 1000 km+ kilometre+ kilometer+ 公里 千米
length 0.0254 in inch inches " 英寸 吋
length 0.3048 ft foot feet ' 英尺 呎
length 0.9144 yd+ yard+ 碼 码
length 1609.344 mi mile+ 英里
length^2 10000 ha hectare+ 公頃 公顷
length^2 4046.8564224 acre+
length^3 1/1000000 ml+ cc millilitre+ milliliter+ 毫升
length^3 1/100000 cl centilitre+ centiliter+
length^3 1/10000 dl decilitre+ deciliter+
length^3 1/1000 l ltr+ litre+ liter+ 升 公升
pints 1 pt pint+
pints 8 gal gallon+
mass 1/1000 mg milligram+ 毫克
mass 1 g gram+ gramme+ 克 公克
mass 1000 kg+ kilo+ kilogram+ kilogramme+ 公斤 千克
mass 1000000 t tonne+ ton+ 噸 吨 公噸
mass 28.349523125 oz ounce+ 安士
mass 453.59237 lb+ pound+ 磅
mass 6350.29318 stone
catties 1 斤
time 1/1000 ms millisecond+ 毫秒
time 1 s sec+ second+ 秒 秒鐘 秒钟
time 60 min+ minute+ 分 分鐘 分钟
time 3600 h hr+ hour+ 小時 小时 個小時 个小时 個鐘 時 时
time 86400 day+ 天 日
time 604800 wk+ week+ 星期 個星期 个星期 週 周
time 1209600 fortnight+
months 1 month+ 個月 个月
months 12 yr+ year+ year_old years_old 年 歲 岁
months 120 decade+
months 1200 century centuries 世紀 世纪 個世紀 个世纪
angle 1 ° deg degree+ 度
celsius 1 ° deg degree+ 度 °c c deg_c degree_c degrees_c celsius centigrade degree_celsius degrees_celsius degrees_centigrade 攝氏度 摄氏度
fahrenheit 1 ° deg degree+ 度 °f f deg_f degree_f degrees_f fahrenheit degree_fahrenheit degrees_fahrenheit 華氏度 华氏度
share 1/100 % percent per_cent
length/time 5/18 kph kmh kmph
length/time 0.44704 mph
newtons 1 n newton+ 牛頓 牛顿
joules 1 j joule+ 焦耳
joules 1000 kj kilojoule+
watts 1 w watt+ 瓦
watts 1000 kw kilowatt+ 千瓦
volts 1 v volt+ 伏特
amperes 1 a amp+ ampere+ 安培
ohms 1 ω ohm+
hertz 1 hz hertz
hertz 1000 khz kilohertz
sterling 1 £ gbp pound+ quid 英鎊 英镑
sterling 1/100 p pence penny pennies 便士
euros 1 € eur euro+ 歐元 欧元
euros 1/100 c ¢ cent+
us-dollars 1 $ dollar+ us$ usd us_dollar+ 美元 美金
us-dollars 1/100 c ¢ cent+
au-dollars 1 $ dollar+ a$ au$ aud
nz-dollars 1 $ dollar+ nz$ nzd
ca-dollars 1 $ dollar+ c$ ca$ cad
sg-dollars 1 $ dollar+ s$ sgd
tw-dollars 1 $ dollar+ nt$ twd 元
hk-dollars 1 $ dollar+ hk$ hkd hk_dollar+ hong_kong_dollar+ 港元 港幣 港币 元 圓 蚊 塊 块
hk-dollars 1/10 角 毫 毫子
hk-dollars 1/100 c ¢ cent+ 仙
yuan 1 ¥ rmb cny yuan 人民幣 人民币 元 圓 圆 塊 块 塊錢 块钱
yuan 1/10 角 毛
yuan 1/100 分
yen 1 ¥ jpy yen 円 日元 日圓
rupees 1 ₹ rupee+
`

var units = readUnitTable()

func readUnitTable() map[string][]unit {
	named := map[string][]unit{}
	for row := range strings.Lines(strings.TrimSpace(unitTable)) {
		cells := strings.Fields(row)
		size, _ := new(big.Rat).SetString(cells[1])
		for _, cell := range cells[2:] {
			name, takesS := strings.CutSuffix(strings.ReplaceAll(cell, "_", " "), "+")
			named[name] = append(named[name], unit{cells[0], size})
			if takesS {
				named[name+"s"] = append(named[name+"s"], unit{cells[0], size})
			}
		}
	}
	return named
}

// currencySigns may stand before a number.
var currencySigns = strings.Fields("hk$ us$ au$ a$ nz$ ca$ c$ s$ nt$ $ £ € ¥ ₹ hkd usd gbp eur rmb 港幣 港币 人民幣 人民币")

// powers holds the ways to write an area and a volume, before and after a length.
var powers = []struct {
	measures      string
	exponent      int
	before, after []string
}{
	{"length^2", 2, []string{"square ", "sq. ", "sq ", "sq.", "sq", "平方"}, []string{"^2", "2", " squared", " sq"}},
	{"length^3", 3, []string{"cubic ", "cu ", "立方"}, []string{"^3", "3", " cubed"}},
}

// unitsNamed returns all that a name may mean, areas, volumes and rates included.
func unitsNamed(name string) []unit {
	name = strings.ReplaceAll(strings.TrimSpace(name), "° ", "°")
	if known := plainUnitsNamed(name); known != nil {
		return known
	}
	for _, per := range []string{"/", " per ", " an ", " a ", "每"} {
		above, below, found := strings.Cut(name, per)
		if !found {
			continue
		}
		var rates []unit
		for _, top := range plainUnitsNamed(strings.TrimSpace(above)) {
			for _, bottom := range plainUnitsNamed(strings.TrimSpace(below)) {
				rates = append(rates, unit{top.measures + "/" + bottom.measures, new(big.Rat).Quo(top.size, bottom.size)})
			}
		}
		return rates
	}
	return nil
}

func plainUnitsNamed(name string) []unit {
	if known, ok := units[name]; ok {
		return known
	}
	for _, power := range powers {
		side := units[withoutAffix(name, power.before, power.after)]
		if len(side) != 1 || side[0].measures != length && side[0].measures != duration {
			continue
		}
		size := whole(1)
		for range power.exponent {
			size.Mul(size, side[0].size)
		}
		return []unit{{strings.Replace(power.measures, length, side[0].measures, 1), size}}
	}
	return nil
}

func withoutAffix(name string, prefixes, suffixes []string) string {
	for _, prefix := range prefixes {
		if rest, ok := strings.CutPrefix(name, prefix); ok {
			return rest
		}
	}
	for _, suffix := range suffixes {
		if rest, ok := strings.CutSuffix(name, suffix); ok {
			return rest
		}
	}
	return ""
}

// startsWithUnit reports whether text starts with a Chinese unit that looks like a thousand.
func startsWithUnit(text string) bool {
	_, ok := cutAny(text, "千米", "千克", "千瓦")
	return ok
}

func anyMeasures(list []unit, what string) bool {
	return slices.ContainsFunc(list, func(u unit) bool { return u.measures == what })
}
