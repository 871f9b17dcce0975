#pragma once

#include "modelling/kit_edits.h"

namespace fauna {

/// Copies parts, bones, genes, poses, clips, slots and options from one kit to another, and gives their new
/// paths. An id that is taken gets a number, and a copy that would hide its twin is moved a little aside.
///
/// A bone takes along the bones and parts that hang from it. The bones, genes, poses, roles, letters and
/// limbs that the copies depend on are added only if `to` lacks them. Loose parts go into `option`, the path
/// of a slot's option, if it is given. Links to other options and groups are left for `dropDeadLinks`.
std::vector<Path> transplant(const Kit& from, const std::vector<Path>& paths, Kit& to,
                             const Path& option = {});

} // namespace fauna
