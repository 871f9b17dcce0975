#pragma once

// What speed.mjs times, natively and in WebAssembly. Each workload calls only the product's own code.
extern "C" {

/// `kind` is "flock", "world", "frame", "sprites" or "web". The last four need the text of an export.
[[gnu::used, gnu::visibility("default")]] void prepareWorkload(const char* kind, int size,
                                                               const char* exported);
/// Gives a number that depends on the work, so that none of it can be skipped.
[[gnu::used, gnu::visibility("default")]] double runWorkload(int times);
/// A hash of all that the last run left, which is not timed. It lasts until the next call.
[[gnu::used, gnu::visibility("default")]] const char* hashOfWorkload();
}
