"""Sheets as people save them read the same, or get a message that names the cause."""

import pytest

from farmtale_core import BadInput
from farmtale_core.farming.tables import crops_of
from farmtale_sim.sheets.comparison import compare
from farmtale_sim.sheets.grid import MAX_ROWS


@pytest.mark.parametrize(
    "text",
    [
        "id,price,restore\npumpkin,9,2.5\n",
        "id;price;restore\r\npumpkin;9,00;2,5\r\n",
        "id\tprice\trestore\npumpkin\t9.0\t2,50",
        "\ufeffsep=;\nid;price;restore\npumpkin;9;2.5\n",
        "Prices, second try\n\n;;;;\n;id;;price;restore\n;;;;\n;pumpkin;;9;2,5\n\n",
        ' ID , Price ,RESTORE,Kind,Sell Price,Bed\n Pumpkin , "9",2.5,Food,,false\n',
        "restore,notes,price,id,old price\n2.5,too cheap,9,pumpkin,4\n",
        "id,price,restore\npumpkin,9,2.5\nid,price,restore\npumpkin,9.0,2.5\n",
    ],
)
def test_the_same_edit_reads_the_same_however_it_is_saved(saved, edits, text):
    assert edits(saved(text)) == {"items.pumpkin.price": 9, "items.pumpkin.restore": 2.5}


@pytest.mark.parametrize(
    ("key", "typed", "value"),
    [
        ("items.wood.price", "1,234,567", 1234567),
        ("items.wood.price", "1.234,00", 1234),
        ("items.wood.price", "1\u00a0234", 1234),
        ("items.wood.bed", "WAHR", True),
        ("items.apple.restore", "", None),
        ("items.chest.slots", "", 0),
        ("crops.wheat.stages", "5; 6; 7", [5, 6, 7]),
        ("crops.wheat.stages", "[100,200]", [100, 200]),
        ("crops.wheat.stages", "５，６，７", [5, 6, 7]),
        ("crops.wheat.stages", "30", [30]),
        ("crops.wheat.seasons", "Spring, FALL", ["spring", "fall"]),
        ("crops.wheat.fruit", "Carrot Seed", "carrot_seed"),
        ("forest_gear.sword.hit_percent", "1%", 1),
        ("forest_actors.rival.kit", "Lamp: 2", {"lamp": 2}),
    ],
)
def test_a_cell_is_read_by_its_columns_kind(saved, edits, key, typed, value):
    table, name, column = key.split(".")
    assert edits(saved(f'id,{column}\n{name},"{typed}"\n', f"{table}.csv")) == {key: value}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('id,price\nwood,"1,234"', "B2: items.wood.price: '1,234' may mean 1234 or 1.234"),
        ("id;price\nwood;1.000", "may mean 1000 or 1;"),
        ("id,price\nwood,2.5", "whole number"),
        ("id,price\nwood,-1", "must be from 0"),
        ("id,price\nwood,1.23E+11", "lost digits"),
        ("id,price\nwood,", "needs a value"),
        ("id,price\nwood,#REF!", "error #REF!"),
        ("id,price\nwood,=1+2", "formula"),
        ("id,kind\nwood,fod", "did you mean 'food'"),
        ("id,restore\napple,02-May", "date"),
        ("id,restore,sell_price\napple,2,5,\nwood,,", "D2: this row has 4 cells"),
        ("id,price,restore\napple,2", "C2: .* row ends"),
        ("id,seed,stages\nwheat,wheat_seed,10/20/2030", "turned into a date"),
        ("id,seed,stages\nwheat,wheat_seed,10.2", "turned into one number"),
        ("id;seed;stages\nwheat;wheat_seed;10,2", "turned into one number"),
        ("id;seed;stages\nwheat;wheat_seed;47776", "turned into one number"),
        ("id;seed;stages\nwheat;wheat_seed;1,200, 2,400", "commas"),
        ("id,price\nwood,4\nWood,5", "B3: .* given twice: 5, but 4 at sheet!B2"),
        ("id,kind,prise\nwood,material,4", "C1: unknown column 'prise'; did you mean 'price'"),
        ("id,price\n,4", "A2: this row has values, but no id"),
        ("id,price\nred berry!,4", "is no id"),
        ("id,damage\nsword,4", "may be forest_gear or forest_actors"),
        ("key,value\ncarry,3\ncary,4", "A3: unknown key 'cary'"),
        ('id,price\nwood,"4\napple,5', "csv:2: not valid CSV"),
        ("item,price\nwood,4", "found no table"),
        ("id,price\n", "no rows"),
        pytest.param("id,price" + "\n" * 2 * MAX_ROWS, "10,000 rows", id="too long"),
    ],
)
def test_what_is_in_doubt_is_refused_with_its_cause(saved, edits, text, message):
    with pytest.raises(BadInput, match=message):
        edits(saved(text))


def test_what_is_not_read_is_noted(book, saved):
    sheet = saved("id,name,yield,why\nwheat,Corn,3,because\n", "crops.csv")
    column, name, rows = compare(book, sheet).notes
    assert "D1: passed over 'why'" in column
    assert "B2: a name is not imported" in name
    assert f"keeps {len(crops_of(book.pack)) - 1} rows" in rows
