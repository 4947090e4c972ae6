package calcitesuggest.groupby;

import calcitesuggest.text.Words;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** The words that speak of units and indicators, in English and several other languages. */
enum UnitWords {
    /** Names a column of units. */
    UNIT("""
            unit uom currency ccy einheit währung unité devise unidad moneda unidade moeda unità valuta eenheid
            единица валюта 单位 単位 通貨 단위"""),
    /** Names a column that says what each row measures. */
    INDICATOR("""
            indicator variable var measure measurement metric parameter attribute statistic stat element series kpi
            analyte pollutant indikator kennzahl merkmal indicateur mesure indicador medida variável indicatore
            variabile показатель 指标 指標 지표"""),
    /** May stand beside either without changing its sense, as in "indicator name" and "unit of measure". */
    FILLER("name code id key label type description of measure measurement iso de nom nombre"),
    /** Names a column of numbers and not what they are. */
    VALUE("value val obs observation result reading figure data wert valeur valor valore waarde значение 值 値 값"),
    /** Says little more than that. */
    SIZE("amount amt number count total sum mean avg average median estimate quantity qty betrag montant importe"),
    /** Is a unit. */
    SYMBOL("""
            % $ € £ usd eur gbp jpy chf cad aud nzd cny inr brl mxn sek nok dkk pln czk zar krw hkd sgd dollar euro
            percent mg g kg t kt lb lbs oz gram kilogram ton tonne pound ml l litre liter gal gallon mm cm m km ft
            inch mile metre meter ha acre hectare wh kwh mwh gwh twh kw mw gw kj mj gj tj kcal ppm ppb celsius
            fahrenheit ms sec min hr second minute hour day pcs piece each dozen person"""),
    /** Multiplies a unit. */
    SCALE("thousand million billion");

    @SuppressWarnings("ImmutableEnumChecker") // it is unmodifiable
    private final Set<String> words;

    UnitWords(String text) {
        words = Words.of(text).stream().map(Words::singular).collect(Collectors.toUnmodifiableSet());
    }

    boolean has(String word) {
        return words.contains(Words.singular(word));
    }

    boolean isAmong(List<String> candidates) {
        return candidates.stream().anyMatch(this::has);
    }
}
