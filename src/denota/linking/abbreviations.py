"""The short forms that people use in the names of tables and columns.

A short form is listed only if it is not also a common word and has one usual meaning. So `min`, `cat`
and `comp` are absent, and `no` is a number only after another word, as in `flight_no`.
"""

from collections.abc import Sequence

_SHORT_FORMS = """
abbr abbrev: abbreviation | acct accnt: account | addr adr: address | adj: adjustment | amt amnt: amount
appt: appointment | apt: apartment | attr: attribute | avail: available | avg: average | bal: balance
bldg: building | catg ctgy categ: category | cd cde: code | chg: charge | cmt: comment | cnt: count
cntry ctry: country | cnty: county | crs: course | cty: city | curr ccy: currency | cust cstmr: customer
dept dpt: department | desc descr dsc: description | dest: destination | dlvry deliv: delivery
dob: date of birth | doc: document | dt dte: date | dtl: detail | dttm: date time | eff: effective
emp empl: employee | evt: event | flg: flag | flt: flight | fname: first name | freq: frequency
govt: government | grp: group | hdr: header | hist: history | hr: hour | hrs: hours | hgt ht: height
idx: index | img: image | intl: international | invc: invoice | itm: item | lang: language | lat: latitude
len: length | lname: last name | lng lon: longitude | loc locn: location | lvl: level | mbr: member
mfr mfg: manufacturer | mgmt: management | mgr: manager | mkt: market | msg: message | mth mnth: month
nbr num nr: number | nm nme: name | ord ordr: order | org: organization | pct perc: percent | pkg: package
pmt pymt: payment | prc: price | prev: previous | prod prd: product | proj prj: project | pwd: password
qtr: quarter | qty: quantity | rcvd: received | rgn: region | rpt: report | rsn: reason | sal: salary
sched: schedule | seq: sequence | shp: ship | sls: sales | src: source | stu: student | sts: status
supp suppl: supplier | svc: service | tel phn: phone | tot ttl: total | ts tstamp: timestamp
txn trx: transaction | txt: text | typ: type | uom: unit of measure | usr: user | val: value | veh: vehicle
vndr: vendor | vol: volume | whs whse: warehouse | wk: week | wt wgt: weight | yr: year | yrs: years
"""
_LONG_FORMS = {
    short: tuple(entry.partition(":")[2].split())
    for entry in _SHORT_FORMS.replace("\n", "|").split("|")
    for short in entry.partition(":")[0].split()
}
_ENDINGS = ("id", "no", "nm", "num", "nbr", "cd", "dt", "amt", "qty", "name", "date", "code", "type")
_RUN_TOGETHER = {short + ending: (short, ending) for short in _LONG_FORMS for ending in _ENDINGS}
del _RUN_TOGETHER["valid"]


def expand(words: Sequence[str]) -> tuple[str, ...]:
    """The lower-case words of a name, with each short form written out."""
    words = [part for word in words for part in _RUN_TOGETHER.get(word, (word,))]
    if len(words) > 1 and words[0] == "tbl":
        del words[0]
    if len(words) > 1 and words[-1] == "no":
        words[-1] = "number"
    if len(words) > 2 and words[:2] == ["no", "of"]:
        words[0] = "number"
    return tuple(long for word in words for long in _LONG_FORMS.get(word, (word,)))
