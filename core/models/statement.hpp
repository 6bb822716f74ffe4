#pragma once

#include "core/data/training_set.hpp"

namespace survsvm {

struct Statement;

}  // namespace survsvm
