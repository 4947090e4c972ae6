package calcitesuggest.harvest.replay;

import java.time.Duration;

/** What one replayed program may use. */
public record Limits(Duration cellTime, Duration programTime, long memoryBytes, long diskBytes) {}
