"""Portuguese and Italian. `test_european.py` checks their numbers against the libraries."""

import itertools

import pytest

import normwer

SAME_PORTUGUESE = [
    ("2,71828", "dois vírgula setecentos e dezoito vinte e oito"),
    ("às 16:10:20", "às quatro horas dez minutos e vinte segundos da tarde"),
    ("em 44 A.C.", "em quarenta e quatro antes de Cristo"),
    ("1/5/2021", "1º de maio de 2021"),
    ("01.05.2021", "um do cinco de dois mil e vinte e um"),
    ("2021-05-03", "três de maio de dois mil e vinte e um"),
    ("12/08/90", "doze de agosto de noventa"),
    ("08/1990", "agosto de 1990"),
    ("3 de Fev. de 2020", "três de fevereiro de dois mil e vinte"),
    ("às 12:30", "ao meio-dia e meia"),
    ("às 12:30", "ao meio-dia e meio"),
    ("às 0h", "à meia-noite"),
    ("às 00:10", "à meia-noite e dez"),
    ("das 12h às 13h", "do meio-dia à uma da tarde"),
    ("às 7:45", "às oito menos um quarto"),
    ("às 7:45", "a um quarto para as oito"),
    ("são 11:50", "são dez pro meio-dia"),
    ("19:40", "vinte pras oito"),
    ("às 19:40", "às vinte para as oito da noite"),
    ("às 20h15", "às oito e quinze da noite"),
    ("às 8h", "às 8"),
    ("às 8h", "às 8:00"),
    ("às 22h", "às 22 horas"),
    ("às 2h", "às 2 horas"),
    ("às 14h30", "às 14:30"),
    ("às 14.30", "às 14:30"),
    ("1h30min", "uma hora e meia"),
    ("2h05", "duas horas e cinco minutos"),
    ("3 pm", "três da tarde"),
    ("48h", "quarenta e oito horas"),
    ("1:01:02", "uma hora um minuto e dois segundos"),
    ("R$ 2,50", "dois reais e cinquenta centavos"),
    ("R$ 2,50", "2,50 reais"),
    ("R$ 2,50", "dois e cinquenta"),
    ("R$ 0,01", "um centavo"),
    ("R$ 1,00", "um real"),
    ("R$ 50", "50 reais"),
    ("US$ 12,05", "doze dólares americanos e cinco centavos"),
    ("3,20 €", "três euros e vinte cêntimos"),
    ("R$ 2,5 milhões", "dois milhões e meio de reais"),
    ("R$ 1,2 milhão", "um milhão e duzentos mil reais"),
    ("R$ 1,2 milhão", "um vírgula dois milhão de reais"),
    ("R$ 1,2 milhão", "1,2 milhão de reais"),
    ("R$ 3 bi", "três bilhões de reais"),
    ("R$ 10/mês", "dez reais por mês"),
    ("£ 2", "duas libras"),
    ("2 mil pessoas", "duas mil pessoas"),
    ("2 mil pessoas", "2.000 pessoas"),
    ("2.500.000.000", "dois mil e quinhentos milhões"),
    ("1,5 kg", "um quilo e meio"),
    ("1,75 m", "um metro e setenta e cinco"),
    ("80 km/h", "oitenta quilómetros por hora"),
    ("80 km/h", "80 quilômetros por hora"),
    ("2 t", "duas toneladas"),
    ("200 g", "duzentas gramas"),
    ("30 ºC", "trinta graus"),
    ("30º", "trinta graus"),
    ("30°", "30 graus"),
    ("3° lugar", "3º lugar"),
    ("1/2 kg", "meio quilo"),
    ("2 1/2 h", "duas horas e meia"),
    ("3/11", "três onze avos"),
    ("2/3", "dois terços"),
    ("7/1000", "sete milésimos"),
    ("2ª feira", "segunda-feira"),
    ("2a vez", "segunda vez"),
    ("21ª", "vigésima primeira"),
    ("(11) 98765-4321", "onze nove oito sete meia cinco quatro três dois um"),
    ("(11) 3456-7890", "onze trinta e quatro cinquenta e seis setenta e oito noventa"),
    (
        "+55 11 98765-4321",
        "mais cinquenta e cinco onze nove oitenta e sete sessenta e cinco quarenta e três vinte e um",
    ),
    ("3456-7890", "três quatro cinco seis sete oito nove zero"),
    ("912 345 678", "nove um dois três quatro cinco seis sete oito"),
    ("912345678", "novecentos e doze trezentos e quarenta e cinco seiscentos e setenta e oito"),
    ("1990-1995", "1990 a 1995"),
    ("a O.N.U. disse", "a ONU disse"),
    ("o c p f e o r g", "o CPF e o RG"),
    ("nos E.U.A.", "nos EUA"),
    ("óptimo director, objectivo exacto", "ótimo diretor, objetivo exato"),
    (
        "actividade, colecção, Egipto, baptismo, excepção, actores",
        "atividade, coleção, Egito, batismo, exceção, atores",
    ),
    ("lingüiça heróico vêem", "linguiça heroico veem"),
    ("auto-retrato", "autorretrato"),
    ("fim-de-semana", "fim de semana"),
    ("vou para a praia", "vou pra praia"),
    ("ele está bem", "ele tá bem"),
    ("D. Pedro I", "dom Pedro primeiro"),
    ("D. João VI", "dom João sexto"),
    ("século XXI", "século 21"),
    ("século V a.C.", "século quinto antes de Cristo"),
    ("século III", "século 3"),
    ("Bento XVI", "Bento dezesseis"),
    ("www.exemplo.com.br", "dáblio dáblio dáblio ponto exemplo ponto com ponto b r"),
    ("a Dr.ª Ana e o Prof. Rui", "a doutora Ana e o professor Rui"),
    ("2 a 1", "2x1"),
    ("2,5 km", "dois quilômetros e meio"),
    ("2,5 km", "dois quilômetros e quinhentos metros"),
    ("21,5 °C", "vinte e um graus e meio"),
    ("1,250 kg", "um quilo e duzentos e cinquenta gramas"),
    ("1,5 h", "uma hora e meia"),
    ("1,5 milhão", "um milhão e meio"),
    (
        "R$ 1.200.567,89",
        "um milhão e duzentos mil e quinhentos e sessenta e sete reais e oitenta e nove centavos",
    ),
    ("R$ 1.234,56", "mil e duzentos e trinta e quatro reais com cinquenta e seis centavos"),
    ("US$ 2.201,02", "dois mil duzentos e um dólares americanos e dois centavos"),
    ("1.234,56 €", "mil duzentos e trinta e quatro euros e cinquenta e seis cêntimos"),
    ("21/12/1921", "vinte e um do doze de mil novecentos e vinte e um"),
    ("01/01/2001", "um do um de dois mil e um"),
    ("às 13:45", "às quinze para as duas da tarde"),
    ("às 13:45", "à uma e quarenta e cinco da tarde"),
    ("às 23:45", "às onze e quarenta e cinco da noite"),
    ("às 12:45", "às quinze pra uma"),
]
DIFFERENT_PORTUGUESE = [
    ("às 14:30", "às 2:30"),
    ("às 14:30", "às 14:13"),
    ("às 0:30", "ao meio-dia e meia"),
    ("às 3:10", "das três e dez"),
    ("8 am", "8 pm"),
    ("R$ 5", "cinco dólares"),
    ("R$ 2,05", "dois reais e cinquenta"),
    ("(11) 98765-4321", "onze nove oito sete meia cinco quatro três dois dois"),
    ("pacto", "pato"),
    ("apto", "ato"),
]
SAME_ITALIAN = [
    ("103", "cento tre"),
    ("2003", "duemila tre"),
    ("883.208", "ottocento ottantatremila duecento otto"),
    ("7.821.650.112", "sette miliardi ottocento ventuno milioni seicento cinquantamila cento dodici"),
    ("2.718.281.828", "duemila settecento diciotto milioni duecento ottantunomila ottocento ventotto"),
    ("1.936.000.000.000", "millenovecentotrentasei miliardi"),
    ("9,0815", "nove virgola zero ottocento quindici"),
    ("1.936,27 €", "mille novecento trentasei euro ventisette centesimi"),
    ("412,125 km", "quattrocento dodici virgola cento venticinque chilometri"),
    ("30 d", "trenta giorni"),
    ("nel 79 D.C. e nel 44 A.C.", "nel settantanove dopo Cristo e nel quarantaquattro avanti Cristo"),
    ("dalle 9.00 alle 12.30", "dalle 9:00 alle 12:30"),
    ("ore 21.15", "ore 21:15"),
    ("alle ore 8,30", "alle ore 8:30"),
    ("sono le 7.05", "sono le sette e cinque"),
    ("all'1:30", "all'una e mezza"),
    ("treno 18.45", "treno 18:45"),
    ("tra le 9.30 e le 10", "tra le 9:30 e le 10:00"),
    ("alle 7:45", "alle otto meno un quarto"),
    ("alle 12:00", "a mezzogiorno"),
    ("alle 0:15", "a mezzanotte e un quarto"),
    ("alle 21:00", "alle nove di sera"),
    ("alle 21:00", "alle ventuno"),
    ("21:01", "ventuno e un minuto"),
    ("17:15:26", "diciassette e quindici minuti e ventisei secondi"),
    ("01:01:01", "una e un minuto e un secondo"),
    ("12:30", "dodici e mezza"),
    ("5:00", "cinque"),
    ("23:45", "ventitre e quarantacinque minuti"),
    ("12:00 GMT", "12.00 GMT"),
    ("le 3.50 sterline", "le 3,50 sterline"),
    ("nel 44 a. C.", "nel quarantaquattro avanti Cristo"),
    ("III secolo a.C.", "terzo secolo avanti Cristo"),
    ("90 km/h", "90 chilometri orari"),
    ("90 km/h", "90 km orari"),
    ("90 km/h", "90 chilometri all'ora"),
    ("90 km/h", "novanta chilometri per ora"),
    ("5 m/s", "cinque metri al secondo"),
    ("80 mq", "ottanta metri quadri"),
    ("1 h", "un'ora"),
    ("1 kg", "un chilo"),
    ("1 t", "una tonnellata"),
    ("15 A", "quindici ampere"),
    ("3 ha", "tre ettari"),
    ("-3 °C", "meno tre gradi"),
    ("12,5%", "dodici virgola cinque percento"),
    ("1,80 m", "un metro e ottanta"),
    (
        "trent'anni, diciott'anni, ventiquattr'ore, duecent'anni, mill'anni",
        "30 anni, 18 anni, 24 ore, 200 anni, 1000 anni",
    ),
    ("ventun anni", "21 anni"),
    ("ventun'anni", "21 anni"),
    ("centocinquant'anni", "150 anni"),
    ("trentott'anni", "38 anni"),
    ("duemilacinquecent'anni", "2500 anni"),
    ("mezz'ora", "1/2 ora"),
    ("mezz'ora", "mezza ora"),
    ("3 mila", "tre mila"),
    ("3 mila", "3000"),
    ("250mila euro", "duecentocinquantamila euro"),
    ("21 mila", "ventunmila"),
    ("€ 10 mila", "diecimila euro"),
    ("2 milioni", "2.000.000"),
    ("1 milione", "un milione"),
    ("1,5 milioni di euro", "un milione e mezzo di euro"),
    ("2,3 mld", "due miliardi e trecento milioni"),
    ("3,23 €", "tre euro ventitre centesimi"),
    ("4,2 £", "quattro sterline venti penny"),
    ("4,2 £", "quattro virgola due sterline"),
    ("1 £", "una sterlina"),
    ("$1", "un dollaro"),
    ("0,50 €", "cinquanta centesimi"),
    ("1,01 $", "un dollaro e un centesimo"),
    ("1000000 €", "un milione di euro"),
    ("0,05", "zero virgola zero cinque"),
    ("3,141", "tre virgola centoquarantuno"),
    ("1° maggio", "primo maggio"),
    ("1 maggio", "1° maggio"),
    ("25/12/2020", "venticinque dicembre duemilaventi"),
    ("25/12/2020", "25 dicembre 2020"),
    ("l'8/3/2020", "l'otto marzo duemilaventi"),
    ("anni '80", "anni ottanta"),
    ("il 20° secolo", "il XX secolo"),
    ("il ventesimo secolo", "il XX secolo"),
    ("il 20esimo", "il ventesimo"),
    ("la 23esima", "la ventitreesima"),
    ("un 26enne", "un ventiseienne"),
    ("2/3", "due terzi"),
    ("3/100", "tre centesimi"),
    ("333 1234567", "tre tre tre uno due tre quattro cinque sei sette"),
    ("06-5551234", "zero sei cinque cinque cinque dodici trentaquattro"),
    ("3331234567", "trecentotrentatré centoventitré quarantacinque sessantasette"),
    ("+39 02 123456", "più trentanove zero due dodici trentaquattro cinquantasei"),
    ("www.esempio.it", "vu vu vu punto esempio punto it"),
    ("abc@def.com", "a b c chiocciola d e f punto com"),
    ("https://www.esempio.it/a", "h t t p s due punti slash slash w w w punto esempio punto it slash a"),
    ("l'FBI e la BBC", "l'f b i e la b b c"),
    ("il sig. Rossi e la sig.ra Bianchi", "il signor Rossi e la signora Bianchi"),
    ("Paolo VI e Francesco I", "Paolo sesto e Francesco primo"),
    ("S. Maria", "santa Maria"),
    ("1,5 kg", "un chilo e mezzo"),
    ("21,5 °C", "ventun gradi e mezzo"),
    ("121,5 km/h", "centoventuno virgola cinque chilometri orari"),
    ("1250 km/h", "milleduecentocinquanta chilometri orari"),
    ("1.281,21 €", "milleduecentottantuno euro ventuno centesimi"),
    ("1.234,56 €", "milleduecentotrentaquattro euro e cinquantasei centesimi"),
    ("234.567,89 €", "duecentotrentaquattromilacinquecentosessantasette euro ottantanove centesimi"),
    ("1.234,56 $", "milleduecentotrentaquattro virgola cinquantasei dollari"),
    ("21/11/1981", "ventuno undici millenovecentottantuno"),
    ("01/01/1981", "uno gennaio millenovecentoottantuno"),
    ("alle 21:45", "alle nove e tre quarti di sera"),
    ("alle 21:45", "alle dieci meno un quarto di sera"),
    ("21:21:21", "ventuno ore ventuno minuti e ventuno secondi"),
    ("1.981.181", "un milione novecentottantunomila centottantuno"),
    ("12.25 kWh", "12,25 kWh"),
    ("il 7mo e il 20mo", "il settimo e il ventesimo"),
]
DIFFERENT_ITALIAN = [
    ("alle 18:45", "alle 18.54"),
    ("alle 14:30", "alle 2:30"),
    ("3 mila", "trentamila"),
    ("l'ago", "lago"),
    ("c'è", "ce"),
]


def errors(pairs, language):
    """Each pair's errors, with either text as the reference."""
    both_ways = [*pairs, *(pair[::-1] for pair in pairs)]
    scored = normwer.score(*zip(*both_ways, strict=True), profile=language).pairs
    return {texts: pair.counts.errors for texts, pair in zip(both_ways, scored, strict=True)}


@pytest.mark.parametrize(("language", "pairs"), [("pt", SAME_PORTUGUESE), ("it", SAME_ITALIAN)])
def test_the_same_speech_has_no_errors(language, pairs):
    assert [pair for pair, count in errors(pairs, language).items() if count] == []


@pytest.mark.parametrize(("language", "pairs"), [("pt", DIFFERENT_PORTUGUESE), ("it", DIFFERENT_ITALIAN)])
def test_other_speech_has_errors(language, pairs):
    assert [pair for pair, count in errors(pairs, language).items() if not count] == []


@pytest.mark.parametrize("language", ["pt", "it"])
@pytest.mark.parametrize(
    ("shape", "values"),
    [
        *(
            (shape, [1, 2, 12, 21, 25, 101, 102, 205, 1001, 1100, 2101])
            for shape in ("{}", "{} km", "{} €", "{}º")
        ),
        ("1,{} kg", ["05", "5", "25", "205", "005"]),
        ("{} €", ["1,05", "1,50", "105", "150", "0,15", "15"]),
        ("{}", ["0:15", "0:45", "1:15", "1:45", "2:45", "1:50", "1:05", "12:00", "0:00", "13:20", "1:20"]),
        ("{}/2020", ["1/2", "2/1", "12/1", "1/12", "21/1", "20/1"]),
    ],
)
def test_no_two_values_are_confused(language, shape, values):
    texts = [shape.format(value) for value in values]
    said = normwer.load_profile(language)
    pairs = [pair for a, b in itertools.permutations(texts, 2) for pair in ((a, b), (a, said(b)))]
    assert [pair for pair, count in errors(pairs, language).items() if not count] == []


@pytest.mark.parametrize(
    ("language", "written", "printed"),
    [
        ("pt", "à 1:00, 2 t, 1 £", "à uma hora duas toneladas uma libra"),
        ("pt", "o mar de 2020", "o mar de dois mil e vinte"),
        ("pt", "a detecção do project", "a detecção do project"),
        ("pt", "impacto, ficção, opção, démos, heróis", "impacto ficção opção démos heróis"),
        ("pt", "Washington D.C.", "washington dc"),
        ("it", "alle 21:00, 1 t", "alle ventuno una tonnellata"),
        ("it", "il 2020 ha visto", "il duemilaventi ha visto"),
        ("it", "30° di latitudine", "trenta gradi di latitudine"),
        ("it", "la vitamina C e l'acqua", "la vitamina c e l acqua"),
    ],
)
def test_what_is_printed(language, written, printed):
    assert normwer.load_profile(language)(written) == printed


def test_portuguese_stems_are_respelled_once():
    profile = normwer.load_profile("pt")
    tables = profile.steps["orthography"].options.tables
    words = [stem + ending for table in tables.values() for stem in table for ending in ("", "o", "ão", "ar")]
    once = profile.normalize_all(words)
    assert profile.normalize_all(once) == once


@pytest.mark.parametrize(("language", "most_false"), [("pt", 0.1), ("it", 0.25)])
def test_error_rates_on_public_pairs(language, most_false, shared):
    def rate(kind):
        folder = shared / "data" / "pairs" / language
        files = [folder / f"{kind}.{side}.txt" for side in ("written", "spoken")]
        sides = [[row.partition(" ")[2] for row in file.read_text("utf-8").splitlines()] for file in files]
        return normwer.ser(*sides, profile=language)

    assert rate("same") <= most_false
    assert rate("different") >= 0.98
