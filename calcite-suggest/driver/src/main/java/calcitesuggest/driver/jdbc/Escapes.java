package calcitesuggest.driver.jdbc;

import static java.util.Objects.requireNonNull;

import calcitesuggest.Cancellation;
import calcitesuggest.SuggestException;
import calcitesuggest.SuggestException.Code;
import calcitesuggest.udfs.grammar.Lexer;
import calcitesuggest.udfs.parse.SuggestParser;
import com.google.common.collect.ImmutableMap;
import com.google.common.io.CharStreams;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.calcite.sql.parser.SqlParserImplFactory;
import org.apache.calcite.util.SourceStringReader;

/**
 * Turns JDBC's escapes, such as {@code {fn UCASE(name)}}, into our SQL. Calcite lacks some, and binds the functions to
 * operators of its own, whose days of the week, names of months and casts differ from what JDBC lays down.
 */
public final class Escapes {
    /** Our parser, behind this translation. */
    public static final SqlParserImplFactory PARSER =
            sql -> SuggestParser.FACTORY.getParser(new SourceStringReader(translate(text(sql))));

    private static final int MAX_DEPTH = 100;
    private static final Pattern KIND = Pattern.compile("(?is)\\{\\s*(fn|oj|escape|limit)\\b(.*)\\}");
    private static final Pattern CALL = Pattern.compile("(?s)(\\w+)\\s*\\((.*)\\)");

    /** By name and number of arguments. Each keeps its arguments in order, as they may hold parameters. Others keep their names. An escape that is left is Calcite's to run. */
    private static final ImmutableMap<String, String> FUNCTIONS = ImmutableMap.<String, String>builder()
            .put("CHAR/1", "CHR(CAST(%s AS INTEGER))")
            .put("CONCAT/2", "((%s) || (%s))")
            .put("CURDATE/0", "CURRENT_DATE")
            .put("CURRENT_DATE/0", "CURRENT_DATE")
            .put("CURRENT_TIME/0", "LOCALTIME")
            .put("CURRENT_TIMESTAMP/0", "CURRENT_TIMESTAMP")
            .put("CURTIME/0", "LOCALTIME")
            .put("DATABASE/0", "CURRENT_CATALOG")
            .put("INSERT/4", "{fn INSERT(%s, CAST(%s AS INTEGER), CAST(%s AS INTEGER), %s)}")
            .put("LCASE/1", "LOWER(%s)")
            .put("LENGTH/1", "CHAR_LENGTH(RTRIM(%s))")
            .put("LOCATE/2", "{fn LOCATE(%s, %s)}")
            .put("LOCATE/3", "{fn LOCATE(%s, %s, CAST(%s AS INTEGER))}")
            .put("LOG/1", "LN(%s)")
            .put("SPACE/1", "REPEAT(' ', %s)")
            .put("UCASE/1", "UPPER(%s)")
            .put("USER/0", "CURRENT_USER")
            .buildOrThrow();

    private static final Pattern TEXT_TYPE = Pattern.compile("(LONG)?[NW]?(LONG)?(VAR)?CHAR|N?CLOB");

    private Escapes() {}

    private static String text(Reader sql) {
        try {
            return CharStreams.toString(sql);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** From the inside out. Literals such as {@code {d '2024-01-31'}} are left to the parser, as is whatever is malformed. */
    static String translate(String sql) {
        if (!sql.contains("{")) {
            return sql;
        }
        StringBuilder plain = new StringBuilder();
        Deque<Integer> open = new ArrayDeque<>();
        int copied = 0;
        for (Lexer tokens = new Lexer(sql, 0); tokens.hasNext(); ) {
            Lexer.Lexeme token = requireNonNull(tokens.next());
            if (token.text().startsWith("{")) {
                open.push(plain.length() + token.start() - copied);
                if (open.size() > MAX_DEPTH) {
                    throw new SuggestException(Code.LIMIT_EXCEEDED, "The statement is nested too deeply.");
                }
            } else if (token.text().equals("}") && !open.isEmpty()) {
                Cancellation.poll();
                plain.append(sql, copied, token.end());
                copied = token.end();
                int start = open.pop();
                plain.replace(start, plain.length(), escape(plain.substring(start)));
            }
        }
        return plain.append(sql, copied, sql.length()).toString();
    }

    private static String escape(String written) {
        Matcher escape = KIND.matcher(written);
        if (!escape.matches()) {
            return written;
        }
        String body = escape.group(2);
        String sql =
                switch (escape.group(1).toUpperCase(Locale.ROOT)) {
                    case "FN" -> function(body);
                    case "OJ" -> body;
                    default -> escape.group(1) + body;
                };
        return " " + sql + " ";
    }

    private static String function(String written) {
        Matcher call = CALL.matcher(written.strip());
        if (!call.matches()) {
            return written;
        }
        String name = call.group(1).toUpperCase(Locale.ROOT);
        List<String> arguments = arguments(call.group(2));
        String key = name + "/" + arguments.size();
        if (key.equals("CONVERT/2")) {
            return "CAST(" + arguments.get(0) + " AS " + type(arguments.get(1)) + ")";
        }
        if (key.equals("TIMESTAMPDIFF/3") && arguments.get(0).matches("(?i)\\s*SQL_TSI_(SECOND|MINUTE)\\s*")) {
            // TIMESTAMPDIFF gives an INTEGER, which holds only 68 years of seconds.
            return "DATE_SUB('" + arguments.get(0).strip().substring("SQL_TSI_".length()) + "'," + arguments.get(1)
                    + "," + arguments.get(2) + ")";
        }
        String template = FUNCTIONS.get(key);
        return template == null ? written : String.format(Locale.ROOT, template, arguments.toArray());
    }

    private static String type(String written) {
        String type = written.strip().toUpperCase(Locale.ROOT).replaceFirst("^SQL_(TYPE_)?", "");
        return type.equals("BIT") ? "BOOLEAN" : TEXT_TYPE.matcher(type).matches() ? "VARCHAR" : type;
    }

    private static List<String> arguments(String list) {
        List<String> arguments = new ArrayList<>();
        int depth = 0;
        int start = 0;
        for (Lexer tokens = new Lexer(list, 0); tokens.hasNext(); ) {
            Lexer.Lexeme token = requireNonNull(tokens.next());
            depth += token.text().matches("[(\\[]") ? 1 : token.text().matches("[)\\]]") ? -1 : 0;
            if (depth == 0 && token.text().equals(",")) {
                arguments.add(list.substring(start, token.start()));
                start = token.end();
            }
        }
        if (!list.isBlank()) {
            arguments.add(list.substring(start));
        }
        return arguments;
    }
}
