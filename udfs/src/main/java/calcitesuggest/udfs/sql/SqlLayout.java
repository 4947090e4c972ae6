package calcitesuggest.udfs.sql;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.apache.calcite.sql.SqlBinaryOperator;
import org.apache.calcite.sql.SqlDialect;
import org.apache.calcite.sql.SqlNode;
import org.apache.calcite.sql.SqlNodeList;
import org.apache.calcite.sql.SqlWriter;
import org.apache.calcite.sql.pretty.SqlPrettyWriter;
import org.jspecify.annotations.Nullable;

/** Lays SQL out for people: a clause or a selected column on each line, and subqueries indented. */
public final class SqlLayout extends SqlPrettyWriter {
    private static final String INDENT = "  ";
    private static final Set<FrameType> CLAUSES = Set.of(
            FrameTypeEnum.SELECT,
            FrameTypeEnum.SETOP,
            FrameTypeEnum.ORDER_BY,
            FrameTypeEnum.JOIN,
            FrameTypeEnum.FROM_LIST);

    private final Predicate<String> isBare;
    private final Deque<Frame> parentheses = new ArrayDeque<>();
    private final Deque<Frame> subqueries = new ArrayDeque<>();
    private int depth;
    private boolean afterOpening;
    private boolean lineDue;

    private SqlLayout(SqlDialect dialect, Predicate<String> isBare) {
        super(config().withDialect(dialect)
                .withAlwaysUseParentheses(false)
                .withClauseStartsLine(false)
                .withIndentation(0)
                .withUpdateSetListNewline(false));
        this.isBare = isBare;
    }

    /** The text of a query, with quotes around all names but those that may stand bare. */
    public static String of(SqlNode query, SqlDialect dialect, Predicate<String> isBare) {
        return new SqlLayout(dialect, isBare).format(query);
    }

    @Override
    public void identifier(String name, boolean quoted) {
        if (isBare.test(name)) {
            literal(name);
        } else {
            startDueLine();
            super.identifier(name, true);
        }
    }

    @Override
    public void keyword(String word) {
        if (!word.isEmpty()) {
            startDueLine();
        }
        super.keyword(word);
    }

    @Override
    public void print(String text) {
        startDueLine();
        super.print(text);
    }

    @Override
    public void newlineAndIndent() {
        lineDue = true;
    }

    /** A line starts only with its first word, so that asking twice leaves no empty line. */
    private void startDueLine() {
        afterOpening = false;
        if (lineDue) {
            lineDue = false;
            super.newlineAndIndent();
            super.print(INDENT.repeat(depth));
        }
    }

    @Override
    public void sep(String separator, boolean printFirst) {
        FrameType within = frameType();
        boolean startsClause = CLAUSES.contains(within) && !separator.equals(",") && !separator.equals("SELECT");
        if (startsClause) {
            newlineAndIndent();
            keyword(separator);
            lineDue = within == FrameTypeEnum.SETOP;
        } else {
            super.sep(separator, printFirst);
        }
        if (within == FrameTypeEnum.VALUES) {
            // A row on each line, so that one can be edited or deleted.
            newlineAndIndent();
            print(INDENT);
        }
    }

    @Override
    public SqlWriter list(FrameTypeEnum type, SqlBinaryOperator separator, SqlNodeList items) {
        if (items.size() < 2 || (type != FrameTypeEnum.SELECT_LIST && type != FrameTypeEnum.WHERE_LIST)) {
            return super.list(type, separator, items);
        }
        Frame list = startList(type);
        depth++;
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) {
                lineDue = type == FrameTypeEnum.WHERE_LIST;
                keyword(separator.getName());
            }
            lineDue = type == FrameTypeEnum.SELECT_LIST;
            items.get(i).unparse(this, separator.getRightPrec(), separator.getLeftPrec());
        }
        depth--;
        endList(list);
        return this;
    }

    @Override
    protected Frame startList(FrameType type, @Nullable String keyword, String open, String close) {
        lineDue |= type == FrameTypeEnum.WITH_BODY;
        if (afterOpening && (type == FrameTypeEnum.SELECT || type == FrameTypeEnum.WITH)) {
            subqueries.push(parentheses.element());
            depth++;
            newlineAndIndent();
        }
        Frame list = super.startList(type, keyword, open, close);
        if (open.equals("(")) {
            parentheses.push(list);
            afterOpening = true;
        }
        return list;
    }

    @Override
    public void endList(@Nullable Frame list) {
        if (Objects.equals(list, subqueries.peek())) {
            subqueries.pop();
            depth--;
            newlineAndIndent();
        }
        parentheses.remove(list);
        super.endList(list);
    }

    private FrameType frameType() {
        Frame innermost = frame;
        return Objects.requireNonNullElse(innermost == null ? null : innermost.getFrameType(), FrameTypeEnum.OTHER);
    }
}
