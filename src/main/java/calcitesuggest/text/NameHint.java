package calcitesuggest.text;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a word in a column's name says of the column: English, with common European and East Asian words. */
public enum NameHint {
    YEAR("year yr yyyy fy vintage cohort decade jahr annee ano anno jaar rok год 年 年度 年份 년도 연도"),
    TIME("""
            date day month quarter qtr week weekday wday dow hour period season time timestamp datetime dt mth wk
            semester datum monat tag woche mois jour semaine fecha mes dia semana trimestre mese giorno maand дата
            месяц 日期 日付 月 月份 월 날짜"""),
    IDENTIFIER("""
            id identifier key code cd pk fk uuid guid uid pid sku isbn ean upc ssn iban fips geoid ref reference serial
            phone telephone tel fax account acct barcode version codigo cod codice kod код 编号 番号 コード"""),
    /** Ends the name of an identifier (order number) but starts that of a count (number of orders). */
    NUMBER("number no num nr nbr nummer numero # номер"),
    POSTCODE("zip zipcode postcode postal postalcode pincode zcta plz postleitzahl cep cp 邮编 郵便番号"),
    COUNTER("index idx row rn rownum rowname unnamed seq sequence"),
    RATE("""
            rate ratio pct perc percent percentage % per percap percapita share margin proportion prop fraction frac probability prob avg
            average mean median std stdev sd variance density percentile apr roi ctr cpc yoy growth utilization
            utilisation prevalence incidence efficiency accuracy coefficient factor prozent anteil taux pourcentage tasa
            porcentaje taxa percentuale promedio процент доля 率 比率 割合"""),
    /** Measured on a scale, so that values can be compared and averaged but do not add up. */
    LEVEL("""
            price age temp temperature rating score grade rank ranking height length depth width speed velocity latitude
            longitude lat lon lng long altitude elevation humidity pressure ph bmi gpa magnitude concentration
            expectancy iq mpg min max minimum maximum cumulative ytd stars preis alter temperatur prix precio preco prezzo edad
            idade цена возраст 价格 価格 単価 年龄 年齢"""),
    AMOUNT("""
            amount amt total sum count cnt n qty quantity sale revenue profit cost income expense spend spent budget
            value val volume population pop units cases death salary wage pay payment fee tax balance gdp export import
            points goals votes visits views clicks shares sold hours minutes seconds days weeks months years duration
            distance weight mass kg kwh usd eur gbp $ € £ freq frequency turnover earning loss fare tip stock betrag
            menge anzahl umsatz summe wert montant quantite valeur importe cantidad valor venta quantidade importo
            сумма количество 金额 金額 数量 売上"""),
    CATEGORY("""
            type category cat class group grp segment status kind gender sex race ethnicity species sector industry
            department dept division channel tier level label brand genre color colour method mode source
            treatment condition cluster bin bucket band party education occupation role stage phase round platform typ
            kategorie gruppe categorie groupe tipo categoria grupo sexo тип категория 类型 类别 区分"""),
    PLACE("""
            country state region city county district province continent area zone location site store shop branch town
            borough ward municipality territory market station nation land stadt ort pays ville pais ciudad estado
            provincia страна город регион 国家 城市 地区 地域"""),
    ENTITY("""
            name customer client user employee product item company team player student person vendor supplier
            manager owner author school project model subject patient ticker kunde produkt produit nom cliente
            producto nombre nome"""),
    /** Names what a neighbouring column of values measures, as in a table that was unpivoted. */
    VARIABLE("""
            variable var measure measurement metric indicator attribute parameter field series element question
            property feature scenario statistic stat col column header trait"""),
    REMARK("description desc comment note remark text url link address email summary message title detail");

    private static final Map<String, NameHint> BY_WORD = index();

    /** Words that merely end like one of ours. */
    private static final List<String> FALSE_ENDINGS = List.of("""
            paid valid bid acid liquid solid fluid grid hybrid covid rapid madrid corporate separate moderate hydrate
            nitrate triplicate discount capacity""".split("\\s", -1));

    private static final int MIN_ENDING = 4;
    private static final int MIN_STEM = 3;

    private final String words;

    NameHint(String words) {
        this.words = words;
    }

    private static Map<String, NameHint> index() {
        ImmutableMap.Builder<String, NameHint> hints = ImmutableMap.builder();
        for (NameHint hint : values()) {
            // Through Words, so that these lose their accents just as names do.
            Splitter.on(CharMatcher.whitespace())
                    .split(hint.words)
                    .forEach(word -> hints.put(String.join("", Words.of(word)), hint));
        }
        return hints.buildOrThrow();
    }

    /** What the words of a name say, in their order. */
    public static List<NameHint> in(List<String> words) {
        return words.stream().map(NameHint::of).flatMap(Optional::stream).toList();
    }

    /** Whether it speaks of something measured, rather than of a label. */
    public boolean isQuantity() {
        return this == AMOUNT || this == RATE || this == LEVEL;
    }

    /** The hint of a lower-case word, or of the word that it ends with, as in "birthyear" and "userid". */
    public static Optional<NameHint> of(String word) {
        String singular = Words.singular(word);
        NameHint whole = BY_WORD.getOrDefault(word, BY_WORD.get(singular));
        if (whole != null || FALSE_ENDINGS.stream().anyMatch(singular::endsWith)) {
            return Optional.ofNullable(whole);
        }
        for (int start = 1; start < word.length(); start++) {
            String ending = word.substring(start);
            boolean telling = Character.isIdeographic(ending.charAt(0))
                    || ending.length() > MIN_ENDING
                    || (start >= MIN_STEM && (ending.length() == MIN_ENDING || ending.equals("id")));
            NameHint hint = BY_WORD.getOrDefault(ending, BY_WORD.get(Words.singular(ending)));
            if (telling && hint != null) {
                return Optional.of(hint);
            }
        }
        return Optional.empty();
    }
}
