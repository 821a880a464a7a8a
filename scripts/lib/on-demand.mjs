/** The boards whose weights are left out of the offline release, and fetched by those who want them. */
export const ON_DEMAND = ['9x9'];
