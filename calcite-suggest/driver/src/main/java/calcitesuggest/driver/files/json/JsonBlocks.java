package calcitesuggest.driver.files.json;

import calcitesuggest.SuggestException;
import calcitesuggest.driver.files.base.LineBlocks;
import calcitesuggest.driver.files.text.TextFile;
import com.google.common.collect.AbstractIterator;
import com.google.common.collect.Iterators;
import com.google.common.collect.Streams;
import java.io.StringReader;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The records of a long JSON file, from its {@link LineBlocks}. */
final class JsonBlocks extends AbstractIterator<Iterator<JsonRecord>> {
    private record Block(List<JsonRecord> records, JsonSurvey survey) {}

    private final TextFile file;
    private final JsonSurvey survey;
    private final boolean opensArrays;
    private final LineBlocks<Block> blocks;
    private Stream<JsonRecord> fromStart = Stream.empty();
    private long records;

    private JsonBlocks(TextFile file, JsonSurvey survey) {
        this.file = file;
        this.survey = survey;
        this.opensArrays = JsonRecords.opensArrays(file);
        this.blocks = new LineBlocks<>(file.open(), this::parse);
    }

    /** The caller closes the stream. */
    static Stream<JsonRecord> stream(TextFile file, JsonSurvey survey) {
        if (file.path().toFile().length() <= LineBlocks.SIZE) {
            return JsonRecords.stream(file, survey);
        }
        JsonBlocks blocks = new JsonBlocks(file, survey);
        return Streams.stream(Iterators.concat(blocks)).onClose(blocks::close);
    }

    @Override
    protected @Nullable Iterator<JsonRecord> computeNext() {
        if (!blocks.hasNext()) {
            return endOfData();
        }
        Optional<Block> block = blocks.next();
        if (block.isPresent()) {
            survey.add(block.get().survey());
            records += block.get().records().size();
            return block.get().records().iterator();
        }
        blocks.close();
        fromStart = JsonRecords.stream(file, survey);
        return fromStart.skip(records).iterator();
    }

    private Optional<Block> parse(String lines) {
        JsonSurvey own = new JsonSurvey();
        try (Stream<JsonRecord> parsed = new JsonRecords("", new StringReader(lines), opensArrays, own).stream()) {
            return Optional.of(new Block(parsed.toList(), own));
        } catch (SuggestException e) {
            return Optional.empty();
        }
    }

    private void close() {
        blocks.close();
        fromStart.close();
    }
}
