package calcitesuggest.cli.shell;

import calcitesuggest.driver.Script;
import java.util.function.Predicate;
import org.jline.reader.EOFError;
import org.jline.reader.ParsedLine;
import org.jline.reader.impl.DefaultParser;

/** Tells the line editor that a statement goes on until its semicolon, and which word is being completed. */
final class StatementParser extends DefaultParser {
    private final Predicate<String> isCommand;

    /** @param isCommand whether a line is a command of the shell, which needs no semicolon */
    StatementParser(Predicate<String> isCommand) {
        this.isCommand = isCommand;
        // Completions bring their own SQL quotes.
        setEscapeChars((char[]) null);
        setQuoteChars(new char[0]);
    }

    @Override
    public ParsedLine parse(String line, int cursor, ParseContext context) {
        if (context == ParseContext.ACCEPT_LINE
                && !isCommand.test(line.strip())
                && !Script.of(line).ended()) {
            throw new EOFError(-1, -1, "The statement has no semicolon yet");
        }
        ParsedLine parsed = super.parse(line, cursor, context);
        return new ArgumentList(
                line,
                parsed.words(),
                parsed.wordIndex(),
                parsed.wordCursor(),
                cursor,
                null,
                parsed.wordCursor(),
                parsed.word().length()) {
            @Override
            public CharSequence escape(CharSequence candidate, boolean complete) {
                return candidate;
            }
        };
    }

    @Override
    public boolean isDelimiterChar(CharSequence line, int position) {
        return super.isDelimiterChar(line, position) || "(),;=<>'".indexOf(line.charAt(position)) >= 0;
    }
}
