package calcitesuggest.train.next;

import calcitesuggest.SuggestException;
import calcitesuggest.model.Models;
import calcitesuggest.next.PartnerSearch;
import calcitesuggest.next.PartnerTable;
import calcitesuggest.next.Reach;
import calcitesuggest.table.MemoryTable;
import calcitesuggest.table.Sample;
import calcitesuggest.train.Corpus;
import java.util.List;
import java.util.Optional;

/** A table that a case's author had in hand beside the case's own, as one element of its field {@code others}. */
record OtherTable(Corpus.Case entry) implements PartnerTable<MemoryTable> {
    /** What a case's other tables offer its own; nothing if it records none. */
    static Optional<Reach> reach(Corpus.Case labelled, MemoryTable table, Models models) {
        List<OtherTable> others = labelled.fields()
                .path("others")
                .valueStream()
                .map(other -> new OtherTable(new Corpus.Case(labelled.folder(), other)))
                .toList();
        return others.isEmpty()
                ? Optional.empty()
                : PartnerSearch.of(table, others, models).reach();
    }

    @Override
    public String name() {
        return entry.fields().path("name").asText();
    }

    @Override
    public Optional<Sample> keptSample() {
        return Optional.empty();
    }

    @Override
    public boolean isLarge() {
        return false;
    }

    @Override
    public Optional<MemoryTable> open() {
        try {
            return Optional.of(entry.table("sample", name()));
        } catch (SuggestException unreadable) {
            return Optional.empty(); // as in a folder, where a broken file is no partner
        }
    }
}
