/* Uses the screen and the keyboard through the C library, as an ordinary program does. */
#include <conio.h>
#include <stdio.h>

int main(void)
{
    static char name[30];
    static int age;
    int row;

#ifndef __CC65__
    iocharmap(IOCHM_PETSCII_2);
#endif
    clrscr();
    for (row = 0; row < 30; ++row)
        printf("row %d\n", row);
    printf("name and age? ");
    scanf("%s %d", name, &age);
    printf("\nhi %s, next year %d\n", name, age + 1);
    gotoxy(30, 2);
    textcolor(7);
#ifdef __CC65__
    cputc(cgetc());
#else
    putch(getch());
#endif
    for (;;)
        ;
    return 0;
}
