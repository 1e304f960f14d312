; A texture lookup in 16.16 fixed point, with XLAT and double shifts.
; expect: E75E
%define FRAMES 1500
%include "frame.inc"
frame:  movzx ebp, bp
        imul ecx, ebp, 331
        xor esi, esi
        mov bx, 100h
.row:   mov edx, esi
        mov byte [left], 160
.pair:  shld eax, edx, 16
        xor al, ah
        and al, 15
        xlatb
        stosb
        stosb
        lea edx, [edx + ecx + 40000]
        dec byte [left]
        jnz .pair
        sub esi, ecx
        cmp di, 64000
        jb .row
        ret
left:   db 0
